import { FormDialog, TextField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { List } from '../api/generated';
import { useCalls } from '../hooks';
import { withRequiredName } from '../requiredName';

export function ListForm({ list, onClose }: { list: List; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm({
    record: list,
    update: (patch) => call('updateList', { body: withRequiredName(patch) }),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t('list.rename')} onClose={onClose}>
      <TextField name="name" label={t('name')} required autoFocus />
    </FormDialog>
  );
}
