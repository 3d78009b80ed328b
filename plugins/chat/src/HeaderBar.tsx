import { OneLine } from '@dashloom/core';
import { Box, type BoxProps } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from './api/generated';
import { StatusAvatar } from './StatusAvatar';

export function HeaderBar({ children }: Pick<BoxProps, 'children'>): ReactElement {
  return (
    <Box
      sx={{
        flex: 'none',
        height: 64,
        px: '15px',
        display: 'flex',
        alignItems: 'center',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      {children}
    </Box>
  );
}

/** A person, with their mood or else their status, which fills a header bar. */
export function PersonHeading({
  person,
}: {
  person: Pick<Contact, 'name' | 'avatar' | 'status' | 'mood'>;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <StatusAvatar person={person} />
      <Box sx={{ flex: 1, minWidth: 0, ml: 1.5 }}>
        <OneLine component="h2" sx={{ fontWeight: 650 }}>
          {person.name}
        </OneLine>
        <OneLine variant="body2" color="textSecondary" title={person.mood}>
          {person.mood || t(`status.${person.status}`)}
        </OneLine>
      </Box>
    </>
  );
}
