import { ColorChoice, FieldFrame, FormDialog, TextField, useField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Label } from '../api/generated';
import { useCalls } from '../hooks';

/** These are stored with a label, so they are data and do not follow the theme. */
const colors = Object.entries({
  green: '#2f9e63',
  blue: '#1f8fe0',
  violet: '#8b5cf6',
  orange: '#e08a12',
  red: '#e5484d',
  teal: '#12a594',
  pink: '#d6409f',
  grey: '#8b8d98',
});

function ColorField(): ReactElement {
  const { t } = useTranslation();
  const field = useField<string>({ name: 'color', label: t('labels.color') });
  return (
    <FieldFrame field={field} group>
      <ColorChoice
        label={field.label}
        value={field.value ?? ''}
        options={colors.map(([name, color]) => ({ value: color, title: t(`colors.${name}`), color }))}
        onChange={field.setValue}
      />
    </FieldFrame>
  );
}

interface LabelFormProps {
  label?: Label;
  labelCount: number;
  onClose: () => void;
}

export function LabelForm({ label, labelCount, onClose }: LabelFormProps): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm({
    model: 'label',
    record: label,
    defaults: { color: colors[labelCount % colors.length]?.[1] },
    create: (body) => call('addLabel', { body }),
    update: (body) => call('updateLabel', { body }),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t(label ? 'labels.change' : 'labels.new')} onClose={onClose}>
      <TextField name="title" label={t('labels.name')} required autoFocus />
      <ColorField />
    </FormDialog>
  );
}
