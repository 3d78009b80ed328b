import { ErrorDialog, LoadingState } from '@dashloom/core';
import { Box, Dialog, useMediaQuery } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Changes } from '../api/generated';
import { useQuery } from '../hooks';
import { CardDetails } from './CardDetails';

interface CardDialogProps {
  view: Changes;
  cardId: string;
  onClose: () => void;
}

export function CardDialog({ view, cardId, onClose }: CardDialogProps): ReactElement {
  const { t } = useTranslation();
  const isPhone = useMediaQuery(({ breakpoints }) => breakpoints.down('sm'), { noSsr: true });
  const { data: card, error, retry } = useQuery('card', { query: { boardId: view.board.id, cardId } });
  if (!card && error)
    return <ErrorDialog label={t('card.title')} error={error} retry={retry} onClose={onClose} />;
  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      fullScreen={isPhone}
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': card?.name ?? t('card.title'),
          'aria-labelledby': undefined,
          sx: { alignSelf: 'flex-start' },
        },
      }}
    >
      {card ? (
        <CardDetails view={view} card={card} error={error} onClose={onClose} />
      ) : (
        <Box sx={{ p: 3 }}>
          <LoadingState />
        </Box>
      )}
    </Dialog>
  );
}
