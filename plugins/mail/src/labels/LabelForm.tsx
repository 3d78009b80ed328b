import { FieldFrame, FormDialog, Icon, TextField, useField, useRecordForm } from '@dashloom/core';
import { Radio, RadioGroup } from '@mui/material';
import chosen from 'dashloom:icon/check_circle-fill';
import dot from 'dashloom:icon/circle-fill';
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
      <RadioGroup
        row
        aria-label={field.label}
        value={field.value}
        onChange={(_event, color) => field.setValue(color)}
        sx={{ ml: -0.75 }}
      >
        {colors.map(([name, color]) => (
          <Radio
            key={name}
            value={color}
            style={{ color }}
            sx={{ p: 0.75, '& svg': { fontSize: 28 } }}
            icon={<Icon icon={dot} />}
            checkedIcon={<Icon icon={chosen} />}
            slotProps={{ input: { 'aria-label': t(`colors.${name}`) } }}
          />
        ))}
      </RadioGroup>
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
