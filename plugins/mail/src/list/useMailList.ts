import type { ListState, QueryResult } from '@dashloom/core';
import type { Page } from '@dashloom/core/api';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Mail } from '../api/generated';
import { useCalls, useQuery } from '../hooks';
import { useCurrentView } from '../useCurrentView';
import { useMailQuery } from './useMailQuery';

export interface MailListModel {
  state: ListState<'only' | 'everywhere'>;
  result: QueryResult<Page<Mail>>;
  /** Opens the next or the previous message, turning the page if need be. */
  step: (direction: 1 | -1) => void;
  /** If the open message is among these, opens the nearest one that is not. */
  leave: (mails: Mail[]) => void;
}

export function useMailList(): MailListModel {
  const navigate = useNavigate();
  const { act } = useCalls();
  const { mailId, addressOf } = useCurrentView();
  const { state, query } = useMailQuery();
  const result = useQuery('mails', { query });
  const { items = [], total = 0 } = result.data ?? {};

  // Reading a message takes it out of a list of unread ones, and Next must go on from where it was.
  const index = items.findIndex(({ id }) => id === mailId);
  const [last, setLast] = useState({ mailId, index });
  if (index >= 0 && (last.index !== index || last.mailId !== mailId)) setLast({ mailId, index });
  const gap = mailId && last.mailId === mailId ? Math.max(0, last.index) : 0;

  function step(direction: 1 | -1): void {
    const target = index >= 0 ? index + direction : gap + Math.min(0, direction);
    const offset = (query.offset ?? 0) + target;
    if (items[target]) void navigate(addressOf(items[target].id));
    else if (offset >= 0 && offset < total) {
      const page = String(state.page + direction);
      const onReply = ({ items: [found] }: Page<Mail>): void => void navigate(addressOf(found?.id, { page }));
      void act('mails', { query: { ...query, offset, limit: 1 } }, { onReply });
    }
  }

  function leave(mails: Mail[]): void {
    const gone = new Set(mails.map(({ id }) => id));
    if (!mailId || !gone.has(mailId)) return;
    const place = index >= 0 ? index : gap;
    const nearest = [...items.slice(place), ...items.slice(0, place).toReversed()].find(
      ({ id }) => !gone.has(id),
    );
    void navigate(addressOf(nearest?.id), { replace: true });
  }

  return { state, result, step, leave };
}
