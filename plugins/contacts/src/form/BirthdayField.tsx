import { FieldFrame, useField, useFormats, type FieldProps } from '@dashloom/core';
import { foldText } from '@dashloom/core/api';
import { Box, NativeSelect, OutlinedInput } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useBirthdayText } from '../useBirthdayText';

const upTo = (last: number): string[] =>
  Array.from({ length: last }, (_, index) => String(index + 1).padStart(2, '0'));

/** A day, a month and perhaps a year. An unfinished one stays in the value, so it is refused and not dropped. */
export function BirthdayField(props: FieldProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const field = useField<string>(props, useBirthdayText());
  const [, year = '', month = '', day = ''] = /^(?:(\d+)|-)-(\d*)-(\d*)$/.exec(field.value ?? '') ?? [];
  const parts = { year, month, day };

  function change(part: keyof typeof parts, text: string): void {
    const next = { ...parts, [part]: foldText(text).replace(/\D/g, '') };
    field.setValue(Object.values(next).some(Boolean) ? `${next.year || '-'}-${next.month}-${next.day}` : '');
  }

  const choice = (part: 'day' | 'month', last: number, titleOf: (value: string) => string): ReactElement => (
    <NativeSelect
      input={<OutlinedInput />}
      value={parts[part]}
      inputRef={part === 'day' ? field.attach : undefined}
      inputProps={{ 'aria-label': t(`birthday.${part}`) }}
      sx={{ color: parts[part] ? undefined : 'text.secondary' }}
      onChange={({ target }) => change(part, target.value)}
    >
      <option value="">{t(`birthday.${part}`)}</option>
      {upTo(last).map((value) => (
        <option key={value} value={value}>
          {titleOf(value)}
        </option>
      ))}
    </NativeSelect>
  );

  return (
    <FieldFrame field={field} group>
      <Box sx={{ display: 'grid', gridTemplateColumns: '3fr 4fr 3fr', gap: 1 }}>
        {choice('day', 31, (value) => formats.number(Number(value)))}
        {choice('month', 12, (value) =>
          formats.date(`2000-${value}-01`, { month: 'long', calendar: 'gregory' }),
        )}
        <OutlinedInput
          value={year}
          placeholder={t('birthday.year')}
          inputProps={{ 'aria-label': t('birthday.year'), inputMode: 'numeric', maxLength: 4 }}
          onChange={({ target }) => change('year', target.value)}
        />
      </Box>
    </FieldFrame>
  );
}
