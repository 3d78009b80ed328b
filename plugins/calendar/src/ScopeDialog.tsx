import { PlainForm } from '@dashloom/core';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Scope } from './api/generated';
import { ScopeChoice } from './ScopeChoice';

interface ScopeDialogProps {
  action: 'move' | 'delete';
  initial?: Scope;
  /** Gets nothing if the user cancels. */
  onAnswer: (scope?: Scope) => void;
}

/** Asks which occurrences of a series are meant. */
export function ScopeDialog({ action, initial = 'one', onAnswer }: ScopeDialogProps): ReactElement {
  const { t } = useTranslation();
  const [scope, setScope] = useState(initial);
  const isDelete = action === 'delete';
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={() => onAnswer()}>
      <DialogTitle>{t(`scope.${action}`)}</DialogTitle>
      <PlainForm onSubmit={() => onAnswer(scope)}>
        <DialogContent sx={{ py: 0 }}>
          <ScopeChoice autoFocus value={scope} onChange={setScope} />
        </DialogContent>
        <DialogActions>
          <Button color="inherit" onClick={() => onAnswer()}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" variant="contained" color={isDelete ? 'error' : 'primary'}>
            {t(isDelete ? 'common.delete' : 'common.save')}
          </Button>
        </DialogActions>
      </PlainForm>
    </Dialog>
  );
}
