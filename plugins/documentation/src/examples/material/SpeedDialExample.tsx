import { Icon, useNotify } from '@dashloom/core';
import { SpeedDial, SpeedDialAction, SpeedDialIcon } from '@mui/material';
import mailIcon from 'dashloom:icon/mail';
import printIcon from 'dashloom:icon/print';
import type { ReactElement } from 'react';

export default function SpeedDialExample(): ReactElement {
  const notify = useNotify();
  return (
    <SpeedDial ariaLabel="Share" direction="right" icon={<SpeedDialIcon />}>
      <SpeedDialAction
        icon={<Icon icon={mailIcon} />}
        slotProps={{ tooltip: { title: 'Mail' } }}
        onClick={() => notify({ message: 'You chose Mail' })}
      />
      <SpeedDialAction
        icon={<Icon icon={printIcon} />}
        slotProps={{ tooltip: { title: 'Print' } }}
        onClick={() => notify({ message: 'You chose Print' })}
      />
    </SpeedDial>
  );
}
