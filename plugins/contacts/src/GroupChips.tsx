import { Box, Chip } from '@mui/material';
import type { ReactElement } from 'react';
import type { Contact } from './api/generated';
import { useGroups } from './useGroups';

export function GroupChips({ contact }: { contact: Contact }): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, '&:empty': { display: 'none' } }}>
      {useGroups()
        .filter(({ id }) => contact.groups.includes(id))
        .map(({ id, name }) => (
          <Chip key={id} size="small" variant="outlined" label={<bdi>{name}</bdi>} sx={{ maxWidth: 180 }} />
        ))}
    </Box>
  );
}
