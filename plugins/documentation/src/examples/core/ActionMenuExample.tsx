import { ActionMenu } from '@dashloom/core';
import { Stack, Typography } from '@mui/material';
import moreVertIcon from 'dashloom:icon/more_vert';
import { useState, type ReactElement } from 'react';

export default function ActionMenuExample(): ReactElement {
  const [status, setStatus] = useState('Paid');
  const actions = ['Paid', 'Packed', 'Shipped'].map((title) => ({
    key: title,
    title,
    checked: title === status,
    run: () => setStatus(title),
  }));
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Typography role="status">Order 1042: {status}</Typography>
      <ActionMenu label="Set the status" icon={moreVertIcon} actions={actions} />
    </Stack>
  );
}
