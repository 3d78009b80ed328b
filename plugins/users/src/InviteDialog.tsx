import { FormDialog, useRecordForm, type AccountSummary, type IssuedLink } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountFields } from './AccountFields';
import { useCalls } from './hooks';

interface InviteDialogProps {
  onLink: (link: IssuedLink) => void;
  onClose: () => void;
}

export function InviteDialog({ onLink, onClose }: InviteDialogProps): ReactElement {
  const { t, i18n } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm<AccountSummary>({
    defaults: { role: ['user'] },
    async create({ email, displayName, role }) {
      const link = await call('inviteAccount', {
        body: { email: email?.trim(), displayName, role, language: i18n.language },
      });
      onLink(link);
      return link.account;
    },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t('invite.title')} submitLabel={t('invite.submit')} onClose={onClose}>
      <AccountFields />
    </FormDialog>
  );
}
