import { OneLine } from '@dashloom/core';
import { Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Contact } from '../api/generated';
import { ContactAvatar } from '../ContactAvatar';

export function ContactName({
  contact,
  to,
  note,
}: {
  contact: Contact;
  to: string;
  note: string;
}): ReactElement {
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <ContactAvatar contact={contact} />
      <Box sx={{ flex: 1, minWidth: 90 }}>
        <Link component={RouterLink} to={to} underline="none" color="textPrimary" sx={{ display: 'block' }}>
          <OneLine component="span" sx={{ fontWeight: 560 }}>
            {contact.displayName}
          </OneLine>
        </Link>
        <OneLine variant="body2" color="textSecondary">
          {note}
        </OneLine>
      </Box>
    </Box>
  );
}
