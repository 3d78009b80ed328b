import { useEffect, useSyncExternalStore } from 'react';
import type { Contact } from './api/generated';
import { useCalls } from './hooks';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Marks the messages up to `seen` as read, in a tab that shows. With nothing unread it writes nothing. */
export function useMarkRead({ id: contactId, unread, messageCount }: Contact, seen: number): void {
  const { call } = useCalls();
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const isDue = isVisible && unread > 0 && seen > messageCount - unread;
  useEffect(() => {
    // After a failure the count stays, and the next message or visit tries again.
    if (isDue) call('markRead', { body: { contactId, number: seen } }).catch(() => undefined);
  }, [isDue, contactId, seen, call]);
}
