import { useSyncExternalStore } from 'react';
import { dateIn } from '../api/calendarDate';

const CHECK_INTERVAL = 30_000;
const listeners = new Set<() => void>();
let today: string | undefined;

function check(): void {
  const now = dateIn(new Date());
  if (now === today) return;
  today = now;
  for (const listener of listeners) listener();
}

const getToday = (): string => (today ??= dateIn(new Date()));

/** Polls, since a timer set for midnight is late after the device has slept. */
export function onNewDay(listener: () => void): () => void {
  if (listeners.size === 0) {
    getToday();
    setInterval(check, CHECK_INTERVAL);
    addEventListener('focus', check);
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The user's date as YYYY-MM-DD, which moves on at midnight. */
export function useToday(): string {
  return useSyncExternalStore(onNewDay, getToday);
}
