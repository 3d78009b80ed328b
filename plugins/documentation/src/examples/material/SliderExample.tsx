import { Slider, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function SliderExample(): ReactElement {
  const [range, setRange] = useState([20, 60]);
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <Typography>
        Price from {range[0]} to {range[1]}
      </Typography>
      <Slider
        value={range}
        onChange={(_event, next) => setRange(next)}
        getAriaLabel={(index) => (index ? 'Highest price' : 'Lowest price')}
      />
    </Stack>
  );
}
