import type { QueryResult } from '@dashloom/core';
import { useMemo, useState } from 'react';
import type { Changes } from '../api/generated';
import { useQuery } from '../hooks';
import { mergeChanges } from './mergeChanges';

const MOST_CARDS_RESENT = 20;

/** Every write refreshes every query, so this one reads the board once and then asks only for what has changed. */
export function useBoard(boardId: string): QueryResult<Changes> {
  const [base, setBase] = useState<Changes>();
  const result = useQuery(
    'changes',
    { query: { boardId, since: base?.revision ?? 0 } },
    { keepPrevious: true },
  );
  const { data: changes, isPrevious } = result;
  const data = useMemo(() => changes && mergeChanges(base, changes), [base, changes]);

  // A preview may yet be rolled back, so nothing is built on one.
  const isSettled =
    changes && !isPrevious && !('isPreview' in changes) && changes.revision !== base?.revision;
  if (isSettled && (changes.remaining || changes.cards.length > MOST_CARDS_RESENT)) setBase(data);
  return { ...result, data };
}
