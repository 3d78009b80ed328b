import { useFormats } from '@dashloom/core';
import { foldText } from '@dashloom/core/api';
import { Box, FormControl, NativeSelect, OutlinedInput, useFormControl } from '@mui/material';
import type { ReactElement, Ref } from 'react';
import { useTranslation } from 'react-i18next';

interface DayInputsProps {
  day: string;
  onChange: (day: string) => void;
  inputRef?: Ref<HTMLElement>;
  autoFocus?: boolean;
  /** Where no field around them says so. */
  error?: boolean;
}

const upTo = (last: number): string[] =>
  Array.from({ length: last }, (_, index) => String(index + 1).padStart(2, '0'));

/** A day, a month and perhaps a year. An unfinished one stays in the value, so it is refused and not dropped. */
export function DayInputs({ day, onChange, inputRef, autoFocus, error }: DayInputsProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const field = useFormControl();
  // A field keeps one input's focus, so each of the three has its own.
  const state = { size: 'small', error: error ?? field?.error, disabled: field?.disabled } as const;
  const [, year = '', month = '', date = ''] = /^(?:(\d+)|-)-(\d*)-(\d*)$/.exec(day) ?? [];
  const parts = { year, month, day: date };

  function change(part: keyof typeof parts, text: string): void {
    const next = { ...parts, [part]: foldText(text).replace(/\D/g, '') };
    onChange(Object.values(next).some(Boolean) ? `${next.year || '-'}-${next.month}-${next.day}` : '');
  }

  const choice = (part: 'day' | 'month', last: number, titleOf: (value: string) => string): ReactElement => (
    <FormControl {...state}>
      <NativeSelect
        input={<OutlinedInput />}
        value={parts[part]}
        inputRef={part === 'day' ? inputRef : undefined}
        autoFocus={autoFocus && part === 'day'}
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
    </FormControl>
  );

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '3fr 4fr 3fr', gap: 1 }}>
      {choice('day', 31, (value) => formats.number(Number(value)))}
      {choice('month', 12, (value) =>
        formats.date(`2000-${value}-01`, { month: 'long', calendar: 'gregory' }),
      )}
      <FormControl {...state}>
        <OutlinedInput
          value={year}
          placeholder={t('birthday.year')}
          inputProps={{ 'aria-label': t('birthday.year'), inputMode: 'numeric', maxLength: 4 }}
          onChange={({ target }) => change('year', target.value)}
        />
      </FormControl>
    </Box>
  );
}
