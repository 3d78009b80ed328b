import { randomBytes } from 'node:crypto';
import { isDiskFull, type Transaction, type TransactionOptions } from '@dashloom/core/internal/server';
import type { Announcement, ChangeListener, Database, ModelsByPlugin } from './Database';
import type { Engine, Mode } from './Engine';
import { GatheredGets } from './GatheredGets';
import { lastEntry } from './kept/journal';
import { KeptFigures } from './kept/KeptFigures';
import { sql } from './kysely';
import { applyModels, ensureLayout, modelTables, searchedTables } from './layout';
import type { Session } from './Session';
import { SqlTransaction, type Shortcuts } from './SqlTransaction';
import { transact, unavailable } from './transact';
import { Upkeep } from './Upkeep';

/** No file has this id, which is never committed. */
const TRIAL_FILE = '$trial';
const TRIAL_BYTES = 65_536;

export class SqlDatabase implements Database {
  readonly label: string;
  readonly upkeep: Upkeep;
  private readonly engine: Engine;
  private readonly shortcuts: Shortcuts;
  private readonly gets = new GatheredGets(this);
  private readonly listeners: ChangeListener[] = [];
  private readonly running = new Set<Promise<unknown>>();
  private subscribed: Promise<void> | undefined;
  private wasDiskFull = false;
  private trial: Promise<void> | undefined;
  private closed: Promise<void> | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
    this.label = engine.label;
    this.upkeep = new Upkeep(engine, (mode, work) => this.session(mode, work));
    this.shortcuts = {
      kept: new KeptFigures(),
      narrow: async (session, table, words) => {
        const narrowing = await engine.words.narrow?.(session, table, words);
        if (narrowing !== 'behind') return narrowing;
        this.upkeep.indexWords(table);
        return undefined;
      },
    };
  }

  /** For what works beneath the store, such as backups. */
  static behind(database: Database): SqlDatabase {
    if (database instanceof SqlDatabase) return database;
    throw new Error('The database must come from openDatabase().');
  }

  async session<Result>(mode: Mode, work: (session: Session) => Promise<Result>): Promise<Result> {
    if (this.closed) throw unavailable(undefined, 'The database has been closed.');
    const result = transact(this.engine, mode, work);
    this.running.add(result);
    try {
      return await result;
    } catch (error) {
      this.wasDiskFull ||= isDiskFull(error);
      throw error;
    } finally {
      this.running.delete(result);
    }
  }

  async transaction<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    { mostlyReads, locksRows }: TransactionOptions = {},
  ): Promise<Result> {
    const mode = mostlyReads ? 'reading' : locksRows ? 'locking' : 'shared';
    const { result, writes } = await this.session(mode, (session) =>
      SqlTransaction.run(session, work, this.shortcuts),
    );
    this.upkeep.noteWrites(writes);
    return result;
  }

  get(table: string, owner: string, id: string): ReturnType<Transaction['get']> {
    return this.gets.get(table, owner, id);
  }

  async upgrade(models: ModelsByPlugin, work?: (transaction: Transaction) => Promise<void>): Promise<void> {
    const { writes, leftEntry } = await this.session('layout', async (session) => {
      await ensureLayout(session, this.label);
      await applyModels(session, this.engine, models);
      const done = await SqlTransaction.run(session, async (transaction) => work?.(transaction));
      return { ...done, leftEntry: await lastEntry(session) };
    });
    this.shortcuts.kept.tables = new Set(modelTables(models));
    this.upkeep.start(searchedTables(models), leftEntry);
    this.upkeep.noteWrites(writes);
  }

  publish(announcement: Announcement): void {
    if (this.closed || announcement.length === 0) return;
    this.engine.broadcast(announcement);
    this.tell((listener) => listener.onChanges(announcement));
  }

  async listen(listener: ChangeListener): Promise<void> {
    this.subscribed ??= this.engine.subscribe({
      onChanges: (announcement) => this.tell((each) => each.onChanges(announcement)),
      onGap: () => {
        if (this.engine.syntax.journal.mayRewind) this.shortcuts.kept.forget();
        this.tell((each) => each.onGap());
      },
    });
    try {
      await this.subscribed;
    } catch (error) {
      this.subscribed = undefined;
      throw unavailable(error);
    }
    this.listeners.push(listener);
  }

  async ping(): Promise<void> {
    await this.session('snapshot', (session) => session.run(sql`select 1`));
  }

  async isDiskFull(): Promise<boolean> {
    if (this.engine.isDiskFull?.()) return true;
    if (this.wasDiskFull) await (this.trial ??= this.tryWriting().finally(() => (this.trial = undefined)));
    return this.wasDiskFull;
  }

  close(): Promise<void> {
    this.upkeep.stop();
    return (this.closed ??= Promise.allSettled(this.running).then(() => this.engine.close()));
  }

  /** A small write may still fit into a page on a full disk, so one that succeeds proves nothing. */
  private async tryWriting(): Promise<void> {
    try {
      await this.transaction(async (transaction) => {
        await transaction.putBytes(TRIAL_FILE, new Uint8Array(randomBytes(TRIAL_BYTES)));
        await transaction.putBytes(TRIAL_FILE, undefined);
      });
      this.wasDiskFull = false;
    } catch (error) {
      if (!isDiskFull(error)) throw error;
    }
  }

  private tell(news: (listener: ChangeListener) => void): void {
    for (const listener of this.listeners) {
      try {
        news(listener);
      } catch (error) {
        // The write is stored, so its caller must not hear of a failure.
        console.error(error);
      }
    }
  }
}
