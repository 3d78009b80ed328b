import { OneLine } from '@dashloom/core';
import { Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Entry } from '../api/generated';
import { usePlace } from '../usePlace';

/** An item's link, above a line about it. */
export function EntryName({ entry, note }: { entry: Entry; note?: string }): ReactElement {
  const { addressOf, fileId } = usePlace();
  const isOpen = entry.id === fileId;
  return (
    <Box sx={{ flex: 1, minWidth: 0 }}>
      <Link
        component={RouterLink}
        to={addressOf(entry)}
        aria-current={isOpen || undefined}
        color={isOpen ? 'primary' : 'inherit'}
        underline="hover"
        sx={{ display: 'block' }}
      >
        <OneLine component="span" sx={{ fontWeight: 550, lineHeight: '24px' }}>
          {entry.name}
        </OneLine>
      </Link>
      {note && (
        <OneLine dir={undefined} variant="body2" color="textSecondary">
          {note}
        </OneLine>
      )}
    </Box>
  );
}
