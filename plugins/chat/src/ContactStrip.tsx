import { ActionButton } from '@dashloom/core';
import { Box, ListItemButton, Tooltip } from '@mui/material';
import errorIcon from 'dashloom:icon/error';
import moreIcon from 'dashloom:icon/more_horiz';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions, useQuery } from './hooks';
import { StatusAvatar } from './StatusAvatar';
import { UnreadBadge } from './UnreadBadge';

interface ContactStripProps {
  selectedId?: string;
  /** Without a contact, it opens the search. */
  onSelect: (contactId?: string) => void;
}

/** A page of recent chats, and then one of the other people. */
export function ContactStrip({ selectedId, onSelect }: ContactStripProps): ReactElement {
  const { t } = useTranslation();
  const input = { query: { limit: useOptions().pageSize } };
  const lists = [useQuery('chats', input), useQuery('contacts', input)];
  const people = new Map(
    lists.flatMap(({ data }) => data?.items ?? []).map((contact) => [contact.id, contact]),
  );
  return (
    <Box
      role="group"
      aria-label={t('contacts')}
      sx={{
        flex: '0 0 70px',
        py: 1,
        display: 'grid',
        alignContent: 'start',
        justifyItems: 'center',
        gap: 0.5,
        overflowY: 'auto',
        scrollbarWidth: 'none',
      }}
    >
      {[...people.values()].map((contact) => {
        const { id, name, status, unread } = contact;
        const details = [name, t(`status.${status}`), unread > 0 && t('unread', { count: unread })];
        return (
          <Tooltip key={id} title={name} placement="left" disableInteractive>
            <ListItemButton
              component="button"
              aria-label={details.filter(Boolean).join(', ')}
              aria-current={id === selectedId || undefined}
              selected={id === selectedId}
              onClick={() => onSelect(id)}
              sx={{ p: 1 }}
            >
              <StatusAvatar person={contact} />
              <Box sx={{ position: 'absolute', top: 2, right: 0 }}>
                <UnreadBadge count={unread} />
              </Box>
            </ListItemButton>
          </Tooltip>
        );
      })}
      {lists.some(({ data }) => data && data.items.length < data.total) && (
        <ActionButton label={t('search')} icon={moreIcon} onClick={() => onSelect()} />
      )}
      {lists.some(({ data, error }) => error && !data) && (
        <ActionButton
          color="error"
          label={t('common.retry')}
          icon={errorIcon}
          onClick={() => lists.forEach(({ retry }) => retry())}
        />
      )}
    </Box>
  );
}
