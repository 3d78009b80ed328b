import { ActionButton, ErrorState, Icon, LoadingState, OneLine, useStoredImage } from '@dashloom/core';
import {
  Box,
  Button,
  ButtonBase,
  Card,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
} from '@mui/material';
import bin from 'dashloom:icon/delete';
import image from 'dashloom:icon/image';
import play from 'dashloom:icon/play_circle';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Medium } from '../api/generated';
import { useCalls } from '../hooks';

export function MediumTile({ medium: { id, type, title, preview } }: { medium: Medium }): ReactElement {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  const [isOpen, setIsOpen] = useState(false);
  const isPhoto = type === 'photo';
  // A video is large, so it is fetched only to be played.
  const { src, error } = useStoredImage(isPhoto || isOpen ? preview : undefined, (blobId) =>
    call('mediumFile', { query: { id: blobId } }),
  );

  function remove(): void {
    void act(
      'removeMedium',
      { body: { id } },
      { message: t('profile.mediumDeleted'), undo: () => call('restoreMedium', { body: { id } }) },
    );
  }

  return (
    <Card>
      <ButtonBase
        aria-label={title}
        onClick={() => setIsOpen(true)}
        sx={{
          display: 'flex',
          width: '100%',
          aspectRatio: '8 / 5',
          overflow: 'hidden',
          bgcolor: 'action.hover',
          // The card would clip a ring outside it.
          '&.Mui-focusVisible': { outlineOffset: -2 },
        }}
      >
        {isPhoto && src ? (
          <Box component="img" src={src} alt="" sx={{ width: '100%', height: '100%', objectFit: 'cover' }} />
        ) : (
          <Icon icon={isPhoto ? image : play} color="action" fontSize="large" />
        )}
      </ButtonBase>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', p: 1, pl: 2 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <OneLine>{title}</OneLine>
        </Box>
        <ActionButton size="small" label={t('profile.deleteMedium', { title })} icon={bin} onClick={remove} />
      </Stack>
      <Dialog open={isOpen} fullWidth maxWidth="md" onClose={() => setIsOpen(false)}>
        <DialogTitle>
          <bdi>{title}</bdi>
        </DialogTitle>
        <DialogContent
          sx={{
            '& :is(img, video)': { display: 'block', width: '100%', maxHeight: '65vh', objectFit: 'contain' },
          }}
        >
          {!src &&
            (error ? (
              <ErrorState error={error} retry={() => location.reload()} />
            ) : (
              <LoadingState rows={1} rowHeight={240} />
            ))}
          {src && (isPhoto ? <img src={src} alt={title} /> : <Box component="video" src={src} controls />)}
        </DialogContent>
        <DialogActions>
          <Button color="inherit" onClick={() => setIsOpen(false)}>
            {t('common.close')}
          </Button>
        </DialogActions>
      </Dialog>
    </Card>
  );
}
