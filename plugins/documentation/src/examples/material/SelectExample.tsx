import { FormControl, InputLabel, MenuItem, Select } from '@mui/material';
import { useId, type ReactElement } from 'react';

export default function SelectExample(): ReactElement {
  const id = useId();
  return (
    <FormControl size="small" sx={{ minWidth: 220 }}>
      <InputLabel id={id}>Status</InputLabel>
      <Select labelId={id} label="Status" defaultValue="Packed">
        {['Paid', 'Packed', 'Shipped'].map((status) => (
          <MenuItem key={status} value={status}>
            {status}
          </MenuItem>
        ))}
      </Select>
    </FormControl>
  );
}
