import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { PooledConnection } from './ConnectionPool';
import type { QuickReads } from './QuickReads';
import type { Statement } from '../Sql';

interface Message {
  rows?: unknown[];
  /** Comes with the last rows. */
  took?: number;
  failure?: { message: string; code?: string };
}

/** A connection that reads on a thread of its own. */
export class ThreadConnection implements PooledConnection {
  isOpen = true;
  private readonly worker: Worker;
  private readonly quickReads: QuickReads;
  private listener: ((message: Message) => void) | undefined;

  constructor(file: string, quickReads: QuickReads) {
    this.quickReads = quickReads;
    // A flag such as --inspect is meant for the main thread alone.
    this.worker = new Worker(new URL('readerThread.js', import.meta.url), { workerData: file, execArgv: [] })
      .on('message', (message: Message) => this.listener?.(message))
      .on('error', (failure: Error) => this.fail(failure))
      .on('exit', () => this.fail(new Error("A reader's thread has ended.")));
  }

  async run(query: Statement): Promise<unknown[]> {
    if (!this.isOpen) throw new Error("A reader's thread has ended.");
    const found: unknown[] = [];
    this.worker.ref();
    try {
      const took = await new Promise<number>((resolve, reject) => {
        this.listener = ({ rows = [], took: time, failure }) => {
          found.push(...rows);
          if (failure) reject(Object.assign(new Error(failure.message), { code: failure.code }));
          else if (time !== undefined) resolve(time);
        };
        this.worker.postMessage({ text: query.sql, parameters: query.parameters });
      });
      this.quickReads.note(query, took);
      return found;
    } finally {
      this.listener = undefined;
      this.worker.unref();
    }
  }

  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.worker.ref();
    this.worker.postMessage(null);
    await once(this.worker, 'exit').catch(() => undefined);
  }

  private fail(failure: Error): void {
    this.isOpen = false;
    this.listener?.({ failure });
  }
}
