import { useStoredImage } from '@dashloom/core';
import { Alert, Box, Skeleton } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCalls } from './hooks';

export function NoteImage({ blobId, fit }: { blobId: string; fit: 'cover' | 'contain' }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const { src, error } = useStoredImage(blobId, (id) => call('image', { query: { id } }));
  if (error) return <Alert severity="warning">{t('image.failed')}</Alert>;
  if (!src) return <Skeleton variant="rectangular" height={128} />;
  return (
    <Box
      component="img"
      src={src}
      alt={t('fields.image')}
      sx={{ display: 'block', width: '100%', maxHeight: 340, objectFit: fit, bgcolor: 'action.hover' }}
    />
  );
}
