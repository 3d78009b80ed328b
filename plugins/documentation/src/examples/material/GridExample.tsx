import { Grid, Paper } from '@mui/material';
import type { ReactElement } from 'react';

export default function GridExample(): ReactElement {
  return (
    <Grid container spacing={2}>
      {[8, 4, 4, 4, 4].map((size, index) => (
        <Grid key={index} size={{ xs: 12, sm: size }}>
          <Paper variant="outlined" sx={{ p: 2 }}>
            Columns: {size}
          </Paper>
        </Grid>
      ))}
    </Grid>
  );
}
