import { Avatar } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from './api/generated';
import { statusColors } from './statuses';

export function StatusAvatar({
  person: { name, avatar, status },
}: {
  person: Pick<Contact, 'name' | 'avatar' | 'status'>;
}): ReactElement {
  const title = useTranslation().t(`status.${status}`);
  return (
    <Box sx={{ position: 'relative', flex: 'none' }}>
      <Avatar name={name} src={avatar} size={40} />
      <Box
        role="img"
        aria-label={title}
        title={title}
        sx={{
          position: 'absolute',
          right: -2,
          bottom: -2,
          width: 14,
          height: 14,
          borderRadius: '50%',
          border: 2,
          borderColor: 'background.paper',
          bgcolor: statusColors[status],
        }}
      />
    </Box>
  );
}
