import { Avatar } from '@dashloom/core';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';

export default function AvatarExample(): ReactElement {
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Avatar name="Çağrı Işık" size={56} />
      <Avatar name="Maya Lindqvist" />
      <Avatar name="ليلى حسن" />
      <Avatar />
    </Stack>
  );
}
