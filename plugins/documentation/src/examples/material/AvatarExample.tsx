import { Icon } from '@dashloom/core';
import { Avatar, AvatarGroup, Stack } from '@mui/material';
import folderIcon from 'dashloom:icon/folder';
import type { ReactElement } from 'react';

const colors = { bgcolor: 'primary.main', color: 'primary.contrastText', fontSize: '0.875rem' };

export default function AvatarExample(): ReactElement {
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Avatar sx={colors}>EA</Avatar>
      <Avatar variant="rounded" sx={colors}>
        <Icon icon={folderIcon} />
      </Avatar>
      <AvatarGroup max={4} slotProps={{ surplus: { sx: colors } }}>
        {['EA', 'JO', 'MK', 'SL', 'TB'].map((initials) => (
          <Avatar key={initials} sx={colors}>
            {initials}
          </Avatar>
        ))}
      </AvatarGroup>
    </Stack>
  );
}
