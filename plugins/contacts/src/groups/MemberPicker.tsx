import { OneLine, QueryView, useDebounced } from '@dashloom/core';
import {
  Box,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  ListItem,
  OutlinedInput,
  Typography,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Group } from '../api/generated';
import { ContactAvatar } from '../ContactAvatar';
import { useQuery } from '../hooks';
import { useContactActions } from '../useContactActions';

const SHOWN = 50;

/** The whole book, with a tick beside each member. A tick is stored at once. */
export function MemberPicker({ group, onClose }: { group: Group; onClose: () => void }): ReactElement {
  const { t, i18n } = useTranslation();
  const { setMembership } = useContactActions();
  const [search, setSearch] = useState('');
  const q = useDebounced(search.trim()) || undefined;
  const result = useQuery('contacts', { query: { q, limit: SHOWN, language: i18n.language } });
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose} slotProps={{ paper: { sx: { height: 620 } } }}>
      <DialogTitle>{t('group.membersOf', { name: group.name })}</DialogTitle>
      <OutlinedInput
        autoFocus
        size="small"
        type="search"
        value={search}
        placeholder={t('search')}
        inputProps={{ 'aria-label': t('search') }}
        sx={{ mx: 3, mb: 1 }}
        onChange={({ target }) => setSearch(target.value)}
      />
      <DialogContent sx={{ px: 1.5, py: 0 }}>
        <QueryView result={result} rows={6}>
          {({ items, total }) => (
            <>
              {items.map((contact) => (
                <ListItem
                  key={contact.id}
                  component="label"
                  sx={{
                    gap: 1.5,
                    py: 0.5,
                    pl: 1.5,
                    pr: 0.5,
                    borderRadius: 1,
                    cursor: 'pointer',
                    '&:hover': { bgcolor: 'action.hover' },
                  }}
                >
                  <ContactAvatar contact={contact} />
                  <Box component="span" sx={{ flex: 1 }}>
                    <OneLine component="span">{contact.displayName}</OneLine>
                    <OneLine component="span" variant="body2" color="textSecondary">
                      {contact.company || contact.email}
                    </OneLine>
                  </Box>
                  <Checkbox
                    checked={contact.groups.includes(group.id)}
                    onChange={(_event, isMember) => void setMembership([contact.id], group, isMember)}
                  />
                </ListItem>
              ))}
              <Typography role="status" color="textSecondary" sx={{ p: 1.5, '&:empty': { p: 0 } }}>
                {total === 0
                  ? t('common.noResults')
                  : total > SHOWN && t('group.more', { shown: SHOWN, total })}
              </Typography>
            </>
          )}
        </QueryView>
      </DialogContent>
      <DialogActions sx={{ borderTop: 1, borderColor: 'divider' }}>
        <Button variant="contained" onClick={onClose}>
          {t('group.done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
