import { logError } from '../log';
import type { Engine, Mode } from './Engine';
import { dropEntries, lastEntry } from './kept/journal';
import type { Session } from './Session';

/** An entry of the journal lasts between one and two of these. */
const INTERVAL = 30 * 60_000;
/** A search reads so many rows itself before it is worth a write to index them. */
const FEW_WRITES = 200;
const BULK = 1000;

type Run = <Result>(mode: Mode, work: (session: Session) => Promise<Result>) => Promise<Result>;

/** Looks after what is derived from the records, between the requests. No answer depends on it for being right. */
export class Upkeep {
  private readonly engine: Engine;
  private readonly run: Run;
  /** The writes to each searched table that its index of words may lack. */
  private unindexed = new Map<string, number>();
  private readonly waiting = new Set<string>();
  private last: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private oldEntries = 0;
  private hasStopped = false;

  constructor(engine: Engine, run: Run) {
    this.engine = engine;
    this.run = run;
  }

  /** `leftEntry` is the journal's last from before the start. A server that is restarted often would never drop it. */
  start(searchedTables: string[], leftEntry = 0): void {
    this.unindexed = new Map(searchedTables.map((table) => [table, 0]));
    this.timer ??= setInterval(() => this.tidy(), INTERVAL).unref();
    if (leftEntry > 0)
      this.inTurn('left entries', () => this.run('locking', (session) => dropEntries(session, leftEntry)));
  }

  stop(): void {
    this.hasStopped = true;
    clearInterval(this.timer);
  }

  /** Resolves once all that has been started is done. */
  async settled(): Promise<void> {
    for (let last; last !== this.last;) await (last = this.last);
  }

  /** Is told how often a transaction has written to each table. */
  noteWrites(writes: Map<string, number>): void {
    for (const [table, count] of writes) {
      this.engine.noteWrites?.(count);
      if (count >= BULK) this.afterBulk(table);
      const earlier = this.unindexed.get(table);
      if (earlier === undefined) continue;
      this.unindexed.set(table, earlier + count);
      if (earlier + count >= FEW_WRITES) this.indexWords(table);
    }
  }

  /** In many short transactions, between which others write. */
  indexWords(table: string): void {
    const { words } = this.engine;
    if (!words.catchUp || !this.unindexed.has(table)) return;
    this.unindexed.set(table, 0);
    this.inTurn(`words ${table}`, async () => {
      if (await this.run('shared', async (session) => words.catchUp?.(session, table)))
        this.indexWords(table);
    });
  }

  tidy(): void {
    this.inTurn('journal', async () => {
      const [old, last] = [this.oldEntries, await this.run('snapshot', lastEntry)];
      this.oldEntries = last;
      if (old > 0) await this.run('locking', (session) => dropEntries(session, old));
    });
    for (const table of this.unindexed.keys()) this.indexWords(table);
  }

  private afterBulk(table: string): void {
    const analysis = this.engine.analyze?.(table);
    if (analysis)
      this.inTurn(`analyze ${table}`, () => this.run('locking', (session) => session.run(analysis)));
  }

  private inTurn(name: string, work: () => Promise<unknown>): void {
    if (this.waiting.has(name)) return;
    this.waiting.add(name);
    this.last = this.last.then(async () => {
      await new Promise(setImmediate);
      this.waiting.delete(name);
      if (!this.hasStopped) await work().catch((error: unknown) => this.report(error));
    });
  }

  private report(error: unknown): void {
    if (!this.hasStopped) logError('The upkeep of the database failed, and will be tried again.', error);
  }
}
