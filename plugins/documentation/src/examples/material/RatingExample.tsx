import { Rating, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function RatingExample(): ReactElement {
  const [stars, setStars] = useState<number | null>(4);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Rating value={stars} onChange={(_event, next) => setStars(next)} />
      <Typography role="status">{stars ? `Rated ${stars} of 5` : 'Not rated'}</Typography>
    </Stack>
  );
}
