import { Paper, Stack } from '@mui/material';
import type { ReactElement } from 'react';

export default function StackExample(): ReactElement {
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2}>
      {['Paid', 'Packed', 'Shipped'].map((status) => (
        <Paper key={status} variant="outlined" sx={{ p: 2 }}>
          {status}
        </Paper>
      ))}
    </Stack>
  );
}
