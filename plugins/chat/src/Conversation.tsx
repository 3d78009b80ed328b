import { EmptyState, ErrorState, Icon, LoadingState } from '@dashloom/core';
import { Box, Button, Typography } from '@mui/material';
import arrowDown from 'dashloom:icon/arrow_downward';
import chatIcon from 'dashloom:icon/chat_bubble';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact, Line } from './api/generated';
import { Composer } from './Composer';
import { Lines } from './Lines';
import { OutgoingLines } from './OutgoingLines';
import { lastNumber } from './runOfLines';
import { useMarkRead } from './useMarkRead';
import { useOutbox } from './useOutbox';
import { useThread, type Thread } from './useThread';
import { useThreadScroll } from './useThreadScroll';

interface ConversationProps {
  contact: Contact;
  /** The number of a message to show and mark. */
  at?: number;
}

const column = { flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' } as const;

function LoadedConversation({
  contact,
  at,
  thread,
  lines,
}: ConversationProps & { thread: Thread; lines: Line[] }): ReactElement {
  const { t } = useTranslation();
  const { id, name, unread, messageCount, isSample } = contact;
  const outbox = useOutbox(id, lines);
  const { ref, isAtEnd, onScroll, toEnd } = useThreadScroll(thread);
  useMarkRead(contact, isAtEnd ? lastNumber(lines) : 0);
  // It stays once the messages are marked as read, until the user answers. Null means that they have.
  const [firstNew, setFirstNew] = useState<number | null>();
  if (firstNew === undefined && unread > 0) setFirstNew(messageCount - unread + 1);

  function send(message: string): void {
    outbox.send(message);
    setFirstNew(null);
    toEnd();
  }

  return (
    <>
      {isSample && (
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{ px: 2, py: 0.75, textAlign: 'center', borderBottom: 1, borderColor: 'divider' }}
        >
          {t('sample')}
        </Typography>
      )}
      <Box sx={{ ...column, position: 'relative' }}>
        <Box
          ref={ref}
          role="log"
          aria-label={t('conversationWith', { name })}
          // Pages of history would be read out as news.
          aria-live={isAtEnd ? 'polite' : 'off'}
          tabIndex={0}
          onScroll={onScroll}
          sx={{
            ...column,
            position: 'relative',
            overflowY: 'auto',
            overflowAnchor: 'none',
            outlineOffset: -2,
          }}
        >
          <Box sx={{ ...column, flex: '1 0 auto', justifyContent: 'flex-end', px: 2, pt: 2 }}>
            {thread.hasOlder && !thread.error && <LoadingState rows={1} />}
            {!!thread.error && (
              <Button
                color="error"
                onClick={thread.retry}
                sx={{ position: 'sticky', top: 0, zIndex: 1, bgcolor: 'background.paper' }}
              >
                {t('pageFailed')}
              </Button>
            )}
            {lines.length + outbox.outgoing.length === 0 && (
              <EmptyState icon={chatIcon} title={t('empty.conversation')} />
            )}
            <Lines
              lines={lines}
              contactId={id}
              contactName={name}
              firstNew={firstNew ?? undefined}
              found={at}
            />
            <OutgoingLines outbox={outbox} />
          </Box>
        </Box>
        {!isAtEnd && (
          <Button
            variant="contained"
            size="small"
            startIcon={<Icon icon={arrowDown} />}
            onClick={toEnd}
            sx={{
              position: 'absolute',
              bottom: 12,
              alignSelf: 'center',
              borderRadius: 4,
              outline: 2,
              outlineColor: 'background.paper',
            }}
          >
            {unread > 0 ? t('unread', { count: unread }) : t('toLatest')}
          </Button>
        )}
      </Box>
      <Composer contactId={id} onSend={send} />
    </>
  );
}

/** Give it a key, since it keeps the pages of one contact. */
export function Conversation({ contact, at }: ConversationProps): ReactElement {
  const thread = useThread(contact.id, at);
  if (thread.lines)
    return <LoadedConversation contact={contact} at={at} thread={thread} lines={thread.lines} />;
  if (thread.error) return <ErrorState error={thread.error} retry={thread.retry} />;
  return (
    <Box sx={{ p: 2 }}>
      <LoadingState delay={150} />
    </Box>
  );
}
