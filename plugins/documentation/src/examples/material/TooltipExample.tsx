import { useNotify } from '@dashloom/core';
import { Button, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';

export default function TooltipExample(): ReactElement {
  const notify = useNotify();
  return (
    <Tooltip title="Hides it from the shop, and keeps its orders" describeChild>
      <Button variant="outlined" onClick={() => notify({ message: 'Archived' })}>
        Archive
      </Button>
    </Tooltip>
  );
}
