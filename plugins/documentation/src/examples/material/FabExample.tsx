import { Icon, useNotify } from '@dashloom/core';
import { Fab, Stack } from '@mui/material';
import addIcon from 'dashloom:icon/add';
import sendIcon from 'dashloom:icon/send';
import type { ReactElement } from 'react';

export default function FabExample(): ReactElement {
  const notify = useNotify();
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Fab color="primary" aria-label="Add" onClick={() => notify({ message: 'Added' })}>
        <Icon icon={addIcon} />
      </Fab>
      <Fab color="primary" variant="extended" onClick={() => notify({ message: 'Sent' })}>
        <Icon icon={sendIcon} mirrored sx={{ mr: 1 }} />
        Send
      </Fab>
    </Stack>
  );
}
