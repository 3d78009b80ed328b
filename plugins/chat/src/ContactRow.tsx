import { OneLine, useDrafts } from '@dashloom/core';
import { Box, ListItemButton, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact, Line } from './api/generated';
import { typedFor, unsentTo } from './draftNames';
import { useQueuedIds } from './sendQueue';
import { StatusAvatar } from './StatusAvatar';
import { UnreadBadge } from './UnreadBadge';
import { useTimes } from './useTimes';

interface ContactRowProps {
  contact: Contact;
  /** A message that a search has found, in place of the last one. */
  line?: Line;
  selected?: boolean;
  onClick: () => void;
}

const row = { display: 'flex', alignItems: 'center', gap: 0.5 } as const;

export function ContactRow({ contact, line, selected, onClick }: ContactRowProps): ReactElement {
  const { t } = useTranslation();
  const times = useTimes();
  const { drafts } = useDrafts();
  const queued = useQueuedIds();
  const said = line ?? contact.lastMessage;
  const unread = line ? 0 : contact.unread;

  function preview(): { lead?: string; color?: string; text: string } {
    if (!line && !selected) {
      const unsent = Object.entries(drafts).find(
        ([name]) => name.startsWith(unsentTo(contact.id)) && !queued.some((id) => name.endsWith(id)),
      );
      const typed = drafts[typedFor(contact.id)]?.trim();
      if (unsent) return { lead: t('lead.unsent'), color: 'error', text: unsent[1] };
      if (typed) return { lead: t('lead.draft'), color: 'warning', text: typed };
    }
    if (!said) return { text: contact.mood || t(`status.${contact.status}`) };
    return { lead: said.who === contact.id ? undefined : t('lead.you'), text: said.message };
  }

  const { lead, color = 'textSecondary', text } = preview();
  return (
    <li>
      <ListItemButton
        component="button"
        selected={selected}
        aria-current={selected || undefined}
        onClick={onClick}
        sx={{ width: 1, px: 1 }}
      >
        <StatusAvatar person={contact} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Box sx={row}>
            <OneLine sx={{ flex: 1, fontWeight: unread ? 700 : 550 }}>{contact.name}</OneLine>
            {said && (
              <Typography variant="caption" color="textSecondary">
                {times.brief(said.time)}
              </Typography>
            )}
          </Box>
          <Box sx={row}>
            {lead && (
              <Typography variant="body2" color={color}>
                {lead}
              </Typography>
            )}
            <OneLine variant="body2" color={unread ? 'textPrimary' : 'textSecondary'} sx={{ flex: 1 }}>
              {text}
            </OneLine>
            <UnreadBadge count={unread} />
          </Box>
        </Box>
      </ListItemButton>
    </li>
  );
}
