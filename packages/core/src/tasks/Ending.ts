import type { Call } from '../dispatch/Call';

/** How one attempt at a task went. */
export interface Ending {
  error?: string;
  /** Trying again would not help. */
  isFinal?: boolean;
  /** The server is stopping, so the attempt does not count. */
  isInterrupted?: boolean;
  /** What is left to do, where a part has been done. */
  payload?: unknown;
  /** What would have been sent, where nothing is. */
  shown?: string;
  /** Done in the transaction that takes the task off the queue, and so exactly once. */
  outbox?: ((call: Call) => unknown)[];
}
