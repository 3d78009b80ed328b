import { Icon, useNotify } from '@dashloom/core';
import { Button, Stack } from '@mui/material';
import deleteIcon from 'dashloom:icon/delete';
import type { ReactElement } from 'react';

export default function ButtonExample(): ReactElement {
  const notify = useNotify();
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Button variant="contained" onClick={() => notify({ message: 'Published' })}>
        Publish
      </Button>
      <Button variant="outlined" onClick={() => notify({ message: 'Saved as a draft' })}>
        Save draft
      </Button>
      <Button
        color="error"
        startIcon={<Icon icon={deleteIcon} />}
        onClick={() => notify({ message: 'Discarded' })}
      >
        Discard
      </Button>
      <Button variant="contained" disabled>
        Disabled
      </Button>
    </Stack>
  );
}
