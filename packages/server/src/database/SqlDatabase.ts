import type { Transaction } from '@dashloom/core/internal/store';
import type { Announcement, ChangeListener, Database, ModelsByPlugin } from './Database';
import type { Engine, Mode } from './Engine';
import { sql } from './kysely';
import { applyModels, ensureLayout } from './layout';
import type { Session } from './Session';
import { SqlTransaction } from './SqlTransaction';
import { transact, unavailable } from './transact';

export class SqlDatabase implements Database {
  readonly label: string;
  private readonly engine: Engine;
  private readonly listeners: ChangeListener[] = [];
  private readonly running = new Set<Promise<unknown>>();
  private subscribed: Promise<void> | undefined;
  private closed: Promise<void> | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
    this.label = engine.label;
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
    return result.finally(() => this.running.delete(result));
  }

  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.session('shared', (session) => work(new SqlTransaction(session)));
  }

  upgrade(models: ModelsByPlugin, work?: (transaction: Transaction) => Promise<void>): Promise<void> {
    return this.session('layout', async (session) => {
      await ensureLayout(session, this.label);
      await applyModels(session, this.engine, models);
      await work?.(new SqlTransaction(session));
    });
  }

  publish(announcement: Announcement): void {
    if (this.closed || announcement.length === 0) return;
    this.engine.broadcast(announcement);
    this.tell((listener) => listener.onChanges(announcement));
  }

  async listen(listener: ChangeListener): Promise<void> {
    this.subscribed ??= this.engine.subscribe({
      onChanges: (announcement) => this.tell((each) => each.onChanges(announcement)),
      onGap: () => this.tell((each) => each.onGap()),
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

  close(): Promise<void> {
    return (this.closed ??= Promise.allSettled(this.running).then(() => this.engine.close()));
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
