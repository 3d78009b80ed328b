import { useListState, type ListState } from '@dashloom/core';
import type { MailsQuery } from '../api/generated';
import { useOptions } from '../hooks';
import { useCurrentView } from '../useCurrentView';

export const narrowings = ['unread', 'attachments'] as const;

/** What the address asks the list to show. */
export function useMailQuery(): { state: ListState<'only' | 'everywhere'>; query: MailsQuery } {
  const { kind, handle } = useCurrentView();
  const state = useListState({ pageSize: useOptions().pageSize, filters: ['only', 'everywhere'] });
  const everywhere = !!state.filters.everywhere;
  const query: MailsQuery = {
    ...state.query,
    [`${kind}Handle`]: handle,
    only: narrowings.find((known) => known === state.filters.only),
    everywhere,
    skipDiscarded: kind !== 'folder' && !everywhere,
  };
  return { state, query };
}
