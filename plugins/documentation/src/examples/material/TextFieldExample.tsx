import { Stack, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function TextFieldExample(): ReactElement {
  const [name, setName] = useState('Oak desk');
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <TextField
        size="small"
        label="Name"
        required
        value={name}
        error={!name}
        helperText={name ? 'Shown in the shop' : 'Enter a name'}
        onChange={({ target }) => setName(target.value)}
      />
      <TextField size="small" label="Description" multiline minRows={3} />
    </Stack>
  );
}
