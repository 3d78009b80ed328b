import { Pagination, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function PaginationExample(): ReactElement {
  const [page, setPage] = useState(1);
  return (
    <Stack sx={{ gap: 2, alignItems: 'flex-start' }}>
      <Typography role="status">
        Orders {page * 10 - 9} to {page * 10}
      </Typography>
      <Pagination
        count={12}
        page={page}
        color="primary"
        shape="rounded"
        onChange={(_event, next) => setPage(next)}
      />
    </Stack>
  );
}
