import { QueryView } from '@dashloom/core';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useQuery } from '../../hooks';

export default function QueryViewExample(): ReactElement {
  const result = useQuery('icons', { query: { q: 'truck', limit: 5 } });
  return (
    <QueryView result={result} rows={1}>
      {({ items }) => <Typography>Icons for a truck: {items.map(({ name }) => name).join(', ')}</Typography>}
    </QueryView>
  );
}
