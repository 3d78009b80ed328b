import { Typography } from '@mui/material';
import type { ReactElement } from 'react';

export default function TypographyExample(): ReactElement {
  return (
    <div>
      <Typography variant="overline" color="textSecondary">
        Furniture
      </Typography>
      <Typography variant="h2" gutterBottom>
        Oak desk
      </Typography>
      <Typography>Solid oak, with a cable tray</Typography>
    </div>
  );
}
