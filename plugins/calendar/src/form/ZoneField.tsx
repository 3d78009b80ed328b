import { FieldFrame, useField, type FieldProps } from '@dashloom/core';
import { Select } from '@mui/material';
import type { ReactElement } from 'react';

const knownZones = ['UTC', ...Intl.supportedValuesOf('timeZone')];

export function ZoneField(props: FieldProps): ReactElement {
  const field = useField<string>(props);
  const zone = field.value ?? 'UTC';
  // The browser's own list opens at once with some four hundred entries, and can be searched by typing.
  return (
    <FieldFrame field={field}>
      <Select
        native
        id={field.id}
        name={field.name}
        value={zone}
        inputRef={field.attach}
        inputProps={{ 'aria-describedby': field.noteId }}
        onChange={({ target }) => field.setValue(target.value)}
      >
        {[...new Set([...knownZones, zone])].map((name) => (
          <option key={name} value={name}>
            {name.replaceAll('_', ' ')}
          </option>
        ))}
      </Select>
    </FieldFrame>
  );
}
