import { ApiTokenList, type AccountSummary } from '@dashloom/core';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function TokensDialog({
  account,
  onClose,
}: {
  account: AccountSummary;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t('tokensOf', { name: `\u2068${account.displayName}\u2069` })}</DialogTitle>
      <DialogContent dividers sx={{ p: 0 }}>
        <ApiTokenList accountId={account.id} />
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
