import { ActionButton } from '@dashloom/core';
import { Box } from '@mui/material';
import back from 'dashloom:icon/arrow_back';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useCurrentView } from '../useCurrentView';

/** The top of the reading pane, with the way back to the list. */
export function PaneBar({ children }: { children?: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { addressOf } = useCurrentView();
  return (
    <Box
      sx={{
        flex: 'none',
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        minHeight: 56,
        px: 1.5,
        borderBottom: 1,
        borderColor: 'divider',
        displayPrint: 'none',
      }}
    >
      <ActionButton
        size="small"
        mirrored
        label={t('actions.back')}
        icon={back}
        onClick={() => void navigate(addressOf())}
      />
      {children}
    </Box>
  );
}
