import { EmptyState, ErrorState, LoadingState } from '@dashloom/core';
import type { Page } from '@dashloom/core/api';
import { Box, Button, Typography } from '@mui/material';
import group from 'dashloom:icon/group';
import searchOff from 'dashloom:icon/search_off';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from './api/generated';
import { ContactRow } from './ContactRow';
import { useQuery } from './hooks';
import { useGrowingLimit } from './useGrowingLimit';

interface SectionProps {
  title: string;
  page: Page<unknown>;
  showMore: () => void;
  children: ReactElement[];
}

function Section({ title, page, showMore, children }: SectionProps): ReactNode {
  const { t } = useTranslation();
  const hasMore = page.items.length < page.total;
  if (children.length === 0 && !hasMore) return null;
  return (
    <Box sx={{ pb: 1 }}>
      <Typography
        variant="caption"
        component="h2"
        color="textSecondary"
        sx={{ px: 1, py: 0.5, fontWeight: 650 }}
      >
        {title}
      </Typography>
      <Box component="ul" aria-label={title} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {children}
      </Box>
      {hasMore && (
        <Button fullWidth onClick={showMore}>
          {t('showMore')}
        </Button>
      )}
    </Box>
  );
}

interface DirectoryProps {
  search: string;
  selectedId?: string;
  /** With the number of a message, where one was chosen. */
  onSelect: (contactId: string, at?: number) => void;
}

/** Recent chats and everyone else or, during a search, the people and the messages that match. */
export function Directory({ search, selectedId, onSelect }: DirectoryProps): ReactElement {
  const { t } = useTranslation();
  const q = search.trim() || undefined;
  const [chatLimit, moreChats] = useGrowingLimit();
  const [contactLimit, moreContacts] = useGrowingLimit();
  const [hitLimit, moreHits] = useGrowingLimit();
  const chats = useQuery('chats', { query: { limit: chatLimit } });
  const contacts = useQuery('contacts', { query: { q, limit: contactLimit } });
  const hits = useQuery('searchMessages', { query: { q, limit: hitLimit } }, { enabled: !!q });

  const needed = [contacts, q ? hits : chats];
  const failure = needed.find(({ data, error }) => error && !data)?.error;
  if (failure) return <ErrorState error={failure} retry={() => needed.forEach(({ retry }) => retry())} />;
  if (!contacts.data || needed.some(({ data }) => !data))
    return <LoadingState rows={6} rowHeight={48} delay={150} />;
  if (needed.every(({ data }) => data?.total === 0)) {
    return q ? (
      <EmptyState role="status" icon={searchOff} title={t('common.noResults')} text={t('empty.search')} />
    ) : (
      <EmptyState icon={group} title={t('empty.contacts')} text={t('empty.contactsHint')} />
    );
  }

  const recent = q ? undefined : chats.data;
  const rowOf = (contact: Contact): ReactElement => (
    <ContactRow
      key={contact.id}
      contact={contact}
      selected={contact.id === selectedId}
      onClick={() => onSelect(contact.id)}
    />
  );
  return (
    <>
      {recent && (
        <Section title={t('chats')} page={recent} showMore={moreChats}>
          {recent.items.map(rowOf)}
        </Section>
      )}
      <Section title={t('contacts')} page={contacts.data} showMore={moreContacts}>
        {contacts.data.items.filter(({ id }) => !recent?.items.some((chat) => chat.id === id)).map(rowOf)}
      </Section>
      {q && hits.data && (
        <Section title={t('messages')} page={hits.data} showMore={moreHits}>
          {hits.data.items.map(({ contact, line }) => (
            <ContactRow
              key={`${contact.id}/${line.number}`}
              contact={contact}
              line={line}
              onClick={() => onSelect(contact.id, line.number)}
            />
          ))}
        </Section>
      )}
    </>
  );
}
