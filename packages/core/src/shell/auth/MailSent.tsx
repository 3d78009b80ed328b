import { Box, Typography } from '@mui/material';
import unread from 'dashloom:icon/mark_email_unread';
import type { ReactElement } from 'react';
import { Icon } from '../../ui/Icon';

export function MailSent({ text, email }: { text: string; email: string }): ReactElement {
  return (
    <Box
      role="status"
      sx={{ display: 'flex', gap: 2, p: 2, borderRadius: 1.5, bgcolor: 'background.default' }}
    >
      <Icon icon={unread} color="primary" />
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography variant="subtitle2" component="p">
          <bdi>{email}</bdi>
        </Typography>
        <Typography color="textSecondary">{text}</Typography>
      </Box>
    </Box>
  );
}
