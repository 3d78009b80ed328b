import { FormControlLabel, Grow, Paper, Stack, Switch } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function GrowExample(): ReactElement {
  const [isShown, setShown] = useState(true);
  return (
    <Stack sx={{ gap: 2, alignItems: 'flex-start' }}>
      <FormControlLabel
        label="Show"
        control={<Switch checked={isShown} onChange={() => setShown(!isShown)} />}
      />
      <Grow in={isShown}>
        <Paper variant="outlined" sx={{ p: 2 }}>
          Delivery is free over fifty euros
        </Paper>
      </Grow>
    </Stack>
  );
}
