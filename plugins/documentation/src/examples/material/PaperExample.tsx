import { Paper, Stack } from '@mui/material';
import type { ReactElement } from 'react';

export default function PaperExample(): ReactElement {
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Paper variant="outlined" sx={{ p: 3 }}>
        Outlined
      </Paper>
      <Paper elevation={1} sx={{ p: 3 }}>
        Floating
      </Paper>
    </Stack>
  );
}
