import { Divider, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';

export default function DividerExample(): ReactElement {
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <Typography>Oak desk</Typography>
      <Divider />
      <Typography>Desk lamp</Typography>
      <Divider>Sent later</Divider>
      <Typography>Wool rug</Typography>
    </Stack>
  );
}
