import { useRef, useState } from 'react';
import type { Line } from './api/generated';
import { useCalls, useOptions, useQuery } from './hooks';
import { joined, lastNumber, withLatest } from './runOfLines';

export interface Thread {
  /** A run without gaps, oldest first. Absent until it has loaded. */
  lines: Line[] | undefined;
  error: unknown;
  hasOlder: boolean;
  hasNewer: boolean;
  retry: () => void;
  loadOlder: () => void;
  loadNewer: () => void;
  showLatest: () => void;
}

/** Only the latest page is a live query. The others never change, so each is fetched once. `at` is a message to start at. */
export function useThread(contactId: string, at?: number): Thread {
  const { pageSize: limit } = useOptions();
  const { call } = useCalls();
  const live = useQuery('messages', { query: { contactId, limit } }, { keepPrevious: false });
  const latest = live.data?.items.toReversed();
  const [lines, setLines] = useState<Line[]>();
  const start = useQuery(
    'messages',
    { query: { contactId, limit, before: at && at + Math.ceil(limit / 2) } },
    { enabled: !lines, keepPrevious: false },
  );
  const [seen, setSeen] = useState(live.data);
  const [failure, setFailure] = useState<{ error: unknown; before: number }>();
  const loading = useRef(new Set<number>());

  if (!lines && start.data) setLines(joined(start.data.items.toReversed(), latest ?? []));
  if (seen !== live.data) {
    setSeen(live.data);
    if (lines && latest) setLines(withLatest(lines, latest));
  }

  async function load(before: number): Promise<void> {
    if (loading.current.has(before)) return;
    loading.current.add(before);
    try {
      const { items } = await call('messages', { query: { contactId, before, limit } });
      setLines((run = []) => joined(run, items.toReversed()));
      setFailure(undefined);
    } catch (error) {
      setFailure({ error, before });
    }
    loading.current.delete(before);
  }

  const first = lines?.[0]?.number ?? 1;
  const last = lastNumber(lines ?? []);
  return {
    lines,
    error: failure?.error ?? (lines ? undefined : start.error),
    hasOlder: first > 1,
    hasNewer: last < lastNumber(latest ?? []),
    retry: () => (failure ? void load(failure.before) : start.retry()),
    loadOlder: () => void load(first),
    loadNewer: () => void load(last + limit + 1),
    showLatest: () =>
      setLines((run) => (latest && lastNumber(run ?? []) < lastNumber(latest) ? latest : run)),
  };
}
