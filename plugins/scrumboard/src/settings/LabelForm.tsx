import { FormDialog, TextField, useField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Label } from '../api/generated';
import { useCalls } from '../hooks';
import { ColorPicker } from './ColorPicker';

interface LabelFormProps {
  boardId: string;
  label?: Label;
  onSaved?: (label: Label) => void;
  onClose: () => void;
}

function ColorField(): ReactElement {
  const { t } = useTranslation();
  const field = useField<string>({ name: 'class', label: t('color') }, (name) => t(`colors.${name}`));
  return <ColorPicker value={field.value ?? ''} onChange={field.setValue} />;
}

export function LabelForm({ boardId, label, onSaved, onClose }: LabelFormProps): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm<Label>({
    model: 'label',
    record: label,
    defaults: { boardId, name: '', class: 'blue' },
    create: (body) => call('newLabel', { body }),
    update: (body) => call('updateLabel', { body }),
    onSaved(saved) {
      onSaved?.(saved);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(label ? 'label.edit' : 'label.new')}
      submitLabel={t(label ? 'common.save' : 'common.add')}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} autoFocus />
      <ColorField />
    </FormDialog>
  );
}
