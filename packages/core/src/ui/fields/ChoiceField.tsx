import { MenuItem, Select } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldFrame } from './FieldFrame';
import { useField, type FieldProps } from './useField';

export interface ChoiceFieldProps extends FieldProps {
  options: { value: string | number; title: string }[];
}

/** One of a few values. Unless it is required, it can be left empty. */
export function ChoiceField({ options, ...props }: ChoiceFieldProps): ReactElement {
  const { t } = useTranslation('core');
  const find = (value: unknown): ChoiceFieldProps['options'][number] | undefined =>
    options.find((option) => option.value === value);
  const field = useField<string | number>(props, (value) => find(value)?.title ?? String(value));
  return (
    <FieldFrame field={field}>
      <Select
        id={field.id}
        labelId={`${field.id}-label`}
        name={field.name}
        displayEmpty
        value={find(field.value)?.value ?? ''}
        inputRef={field.attach}
        aria-describedby={field.noteId}
        onChange={({ target: { value } }) => field.setValue(value === '' ? null : value)}
      >
        {!field.required && <MenuItem value="">{t('common.none')}</MenuItem>}
        {options.map(({ value, title }) => (
          <MenuItem key={value} value={value}>
            <bdi>{title}</bdi>
          </MenuItem>
        ))}
      </Select>
    </FieldFrame>
  );
}
