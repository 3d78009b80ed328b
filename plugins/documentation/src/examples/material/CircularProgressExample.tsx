import { Button, CircularProgress, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function CircularProgressExample(): ReactElement {
  const [done, setDone] = useState(40);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <CircularProgress aria-label="Working" />
      <CircularProgress aria-label="Uploaded" variant="determinate" value={done} />
      <Button variant="outlined" onClick={() => setDone((done % 100) + 20)}>
        Advance
      </Button>
    </Stack>
  );
}
