import { FormDialog, TextField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Label } from '../api/generated';
import { useCalls } from '../hooks';

export function LabelForm({ label, onClose }: { label?: Label; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm({
    model: 'label',
    record: label,
    create: (body) => call('addLabel', { body }),
    update: (body) => call('renameLabel', { body }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={label ? t('labels.rename', { name: label.name }) : t('labels.new')}
      submitLabel={t(label ? 'common.save' : 'common.add')}
      onClose={onClose}
    >
      <TextField name="name" label={t('labels.name')} required autoFocus />
    </FormDialog>
  );
}
