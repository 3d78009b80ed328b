import { OutlinedInput } from '@mui/material';
import type { ReactElement, SyntheticEvent } from 'react';
import { useFormats } from '../../i18n/useFormats';
import { FieldFrame } from '../../ui/fields/FieldFrame';
import { useField, type FieldProps } from '../../ui/fields/useField';

function onTheClock(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(shifted.getTime()) ? '' : shifted.toISOString().slice(0, 16);
}

/** An instant, typed in the device's time zone. */
export function DateTimeField(props: FieldProps): ReactElement {
  const formats = useFormats();
  const field = useField<string>(props, (value) => formats.dateTime(value));
  const shown = onTheClock(field.value ?? '');

  function read({ target }: SyntheticEvent): void {
    const { value, validity } = target as HTMLInputElement;
    // A half-typed one becomes text that the schema refuses. An untouched one keeps its seconds.
    if (!value) field.setValue(validity.badInput ? 'unfinished' : null);
    else if (value !== shown) field.setValue(new Date(value).toISOString());
  }

  return (
    <FieldFrame field={field}>
      <OutlinedInput
        type="datetime-local"
        id={field.id}
        value={shown}
        inputRef={field.attach}
        aria-describedby={field.noteId}
        slotProps={{ input: { max: '9999-12-31T23:59' } }}
        onChange={read}
        onKeyUp={read}
      />
    </FieldFrame>
  );
}
