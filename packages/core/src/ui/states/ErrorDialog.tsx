import { Button, Dialog, DialogActions } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorState } from './ErrorState';

interface ErrorDialogProps {
  /** Names the dialog for screen readers. */
  label: string;
  error: Error;
  retry: () => void;
  onClose: () => void;
}

/** Stands in for a dialog whose record could not be loaded. */
export function ErrorDialog({ label, error, retry, onClose }: ErrorDialogProps): ReactElement {
  const { t } = useTranslation('core');
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose} slotProps={{ paper: { 'aria-label': label } }}>
      <ErrorState error={error} retry={retry} />
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
