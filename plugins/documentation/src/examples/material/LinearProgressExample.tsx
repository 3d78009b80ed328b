import { Button, LinearProgress, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function LinearProgressExample(): ReactElement {
  const [done, setDone] = useState(40);
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <LinearProgress aria-label="Uploaded" variant="determinate" value={done} />
      <Button variant="outlined" onClick={() => setDone((done % 100) + 20)}>
        Advance
      </Button>
    </Stack>
  );
}
