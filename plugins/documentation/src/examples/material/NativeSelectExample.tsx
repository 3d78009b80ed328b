import { FormControl, InputLabel, NativeSelect } from '@mui/material';
import { useId, type ReactElement } from 'react';

export default function NativeSelectExample(): ReactElement {
  const id = useId();
  return (
    <FormControl>
      <InputLabel variant="standard" htmlFor={id}>
        Paper size
      </InputLabel>
      <NativeSelect id={id} defaultValue="A4">
        <option>A4</option>
        <option>A5</option>
        <option>US Letter</option>
      </NativeSelect>
    </FormControl>
  );
}
