import { useSyncExternalStore } from 'react';

// A request outlives its conversation's screen, and the app and the panel may both show it.
let queuedIds: string[] = [];
let lastInQueue: Promise<void> = Promise.resolve();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setQueuedIds(ids: string[]): void {
  queuedIds = ids;
  for (const listener of listeners) listener();
}

/** Sends one message at a time, or a quick second one could overtake the first. */
export function enqueue(id: string, send: () => Promise<void>): void {
  setQueuedIds([...queuedIds, id]);
  lastInQueue = lastInQueue
    .then(send)
    // A message that has left the queue and is still a draft shows as not sent.
    .catch(() => undefined)
    .finally(() => setQueuedIds(queuedIds.filter((other) => other !== id)));
}

/** The ids of the messages that are on their way. */
export const useQueuedIds = (): string[] => useSyncExternalStore(subscribe, () => queuedIds);
