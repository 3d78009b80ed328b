import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTaskActions } from './useTaskActions';

export function HeldNotice({ count }: { count: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const { retry, discard } = useTaskActions('held');
  if (!count) return null;
  return (
    <Alert severity="warning" sx={{ mx: 2, mt: 2, flex: 'none' }}>
      {t('tasks.heldText', { count })}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        <Button size="small" color="inherit" variant="outlined" onClick={() => void retry()}>
          {t('tasks.releaseAll')}
        </Button>
        <Button size="small" color="inherit" onClick={() => void discard()}>
          {t('tasks.discardAll')}
        </Button>
      </Box>
    </Alert>
  );
}
