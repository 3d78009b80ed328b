import { Icon } from '@dashloom/core';
import { Badge, Button, Stack } from '@mui/material';
import mailIcon from 'dashloom:icon/mail';
import { useState, type ReactElement } from 'react';

export default function BadgeExample(): ReactElement {
  const [unread, setUnread] = useState(4);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Badge badgeContent={unread} max={9} color="primary">
        <Icon icon={mailIcon} />
      </Badge>
      <Button variant="outlined" onClick={() => setUnread(unread + 1)}>
        Receive one
      </Button>
      <Button variant="text" onClick={() => setUnread(0)}>
        Read all
      </Button>
    </Stack>
  );
}
