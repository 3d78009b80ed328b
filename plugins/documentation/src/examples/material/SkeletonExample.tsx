import { FormControlLabel, Skeleton, Stack, Switch, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function SkeletonExample(): ReactElement {
  const [isLoaded, setLoaded] = useState(false);
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <FormControlLabel
        label="Loaded"
        control={<Switch checked={isLoaded} onChange={() => setLoaded(!isLoaded)} />}
      />
      <Typography variant="h2" component="p">
        {isLoaded ? 'Oak desk' : <Skeleton width={120} />}
      </Typography>
      <Typography>{isLoaded ? 'Solid oak, with a cable tray' : <Skeleton />}</Typography>
    </Stack>
  );
}
