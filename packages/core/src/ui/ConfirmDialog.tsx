import { Button, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export interface Question {
  title: string;
  text: string;
  /** Says what will happen, such as "Delete". */
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
}

export function ConfirmDialog({
  title,
  text,
  confirmLabel,
  cancelLabel,
  destructive,
  onAnswer,
}: Question & { onAnswer: (confirmed: boolean) => void }): ReactElement {
  const { t } = useTranslation('core');
  const textId = useId();
  return (
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      role="alertdialog"
      aria-describedby={textId}
      onClose={() => onAnswer(false)}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent sx={{ pb: 0.5 }}>
        <DialogContentText id={textId}>{text}</DialogContentText>
      </DialogContent>
      <DialogActions>
        <Button autoFocus color="inherit" onClick={() => onAnswer(false)}>
          {cancelLabel ?? t('common.cancel')}
        </Button>
        <Button variant="contained" color={destructive ? 'error' : 'primary'} onClick={() => onAnswer(true)}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
