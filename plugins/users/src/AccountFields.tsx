import { LabelsField, TextField } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoleLabels } from './useRoleLabels';

/** Without `heldRoles`, the account is a new one. */
export function AccountFields({ heldRoles }: { heldRoles?: string[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <TextField name="displayName" label={t('fields.name')} required autoFocus />
      {!heldRoles && <TextField name="email" type="email" label={t('fields.email')} required />}
      <LabelsField name="role" label={t('fields.roles')} required labels={useRoleLabels(heldRoles)} />
    </>
  );
}
