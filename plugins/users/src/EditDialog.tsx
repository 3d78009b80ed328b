import { FormDialog, useRecordForm, type AccountSummary } from '@dashloom/core';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountFields } from './AccountFields';
import { useCalls } from './hooks';

export function EditDialog({
  account,
  onClose,
}: {
  account: AccountSummary;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm({
    record: account,
    update: (body) => call('updateAccount', { body }),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={`\u2066${account.email || account.displayName}\u2069`} onClose={onClose}>
      <AccountFields heldRoles={account.role} />
      {account.providerRoles && (
        <Typography variant="body2" color="textSecondary">
          {t('providerRoles')}
        </Typography>
      )}
    </FormDialog>
  );
}
