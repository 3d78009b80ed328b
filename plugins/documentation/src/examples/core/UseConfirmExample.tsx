import { useConfirm } from '@dashloom/core';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function UseConfirmExample(): ReactElement {
  const confirm = useConfirm();
  const [count, setCount] = useState(3);
  async function empty(): Promise<void> {
    const isSure = await confirm({
      title: 'Empty the bin?',
      text: 'Its files are deleted for good.',
      confirmLabel: 'Empty',
      destructive: true,
    });
    if (isSure) setCount(0);
  }
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Typography role="status">Files in the bin: {count}</Typography>
      <Button color="error" disabled={count === 0} onClick={() => void empty()}>
        Empty the bin
      </Button>
    </Stack>
  );
}
