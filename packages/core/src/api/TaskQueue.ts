export interface EnqueueOptions {
  /** It waits until then. */
  at?: Date;
  /** It replaces the waiting task of the same name and key. */
  key?: string;
}

/** Work for after the call. */
export interface Tasks {
  /** Stores one of the manifest's tasks with the call's other writes, or not at all. The payload is JSON. */
  enqueue: (name: string, payload?: unknown, options?: EnqueueOptions) => Promise<void>;
}
