import { ApiError } from '../api/ApiError';
import { once } from '../api/once';
import type { PluginCode } from '../api/PluginCode';
import type { Row, Transaction } from '../store/Driver';
import { loadHistory } from '../store/lazyParts';
import { BufferedTransaction } from '../store/sources/BufferedTransaction';
import type { Source, SourceSession } from '../store/sources/Source';
import { SourcedTransaction, type Place } from '../store/sources/SourcedTransaction';
import { SourceRecords } from '../store/sources/SourceRecords';
import { HISTORY, type Sources, type StoreContext } from '../store/StoreContext';
import { reportTo, type Host } from './Host';

const MOST_ATTEMPTS = 50;
/** How long our own store waits for a source's commit. After that it goes on with its other calls. */
const COMMIT_PATIENCE = 1000;

type Surroundings = Pick<Host, 'app' | 'driver' | 'openSource' | 'env' | 'report'>;

const loadProviders = once(() => import('../store/sources/providers/openProvider'));

class Outdated extends Error {}

/** Gives up waiting for a commit, which goes on. */
async function patiently(commit: Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The commit is slow.')), COMMIT_PATIENCE);
  });
  await Promise.race([commit, late]).finally(() => clearTimeout(timer));
}

/** A call that reaches sources. It runs outside our own transaction, so that a slow source holds up nobody else. */
export class SourceCall implements Sources {
  readonly transaction: SourcedTransaction;
  isRehearsal = false;
  readonly report = (message: string, error: unknown): void => reportTo(this.surroundings, message, error);
  private readonly surroundings: Surroundings;
  private readonly own: BufferedTransaction;
  private readonly sources = new Map<string, Promise<Source | undefined>>();
  /** Plugins on one database share a session. With one each, a call could wait for a connection or a lock that it holds. */
  private readonly sessions = new Map<Source, SourceSession>();
  private readonly deleted = new Map<PluginCode, [name: string, row: Row][]>();

  private constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.own = new BufferedTransaction(surroundings.driver);
    // Every call reads several of core's and the store's own tables.
    this.transaction = new SourcedTransaction(this.own, (table) =>
      table.startsWith('core/') || table.includes('/$') ? undefined : this.placeOf(table),
    );
  }

  /** Runs the work, again if what it read of our own store has changed. `onPartial` hears of a failure that left writes. */
  static async run<Result>(
    surroundings: Surroundings,
    work: (call: SourceCall) => Promise<Result>,
    onPartial: () => void,
  ): Promise<Result> {
    for (let attempts = 1; attempts <= MOST_ATTEMPTS; attempts++) {
      const call = new SourceCall(surroundings);
      try {
        const result = await work(call);
        await call.commit();
        return result;
      } catch (error) {
        for (const session of call.sessions.values()) await session.end(false);
        if (error instanceof Outdated) continue;
        if (!call.hasSent) throw error;
        await call.store((table) => table.endsWith(`/${HISTORY}`));
        onPartial();
        throw call.afterWrites(error);
      }
    }
    throw new ApiError(503, 'unavailable', 'The database is busy. Try again shortly.');
  }

  get hasSent(): boolean {
    return [...this.sessions.values()].some(({ hasSent }) => hasSent);
  }

  recordsOf(context: StoreContext, name: string): SourceRecords {
    return new SourceRecords(context, name, {
      transaction: this.transaction,
      forget: ({ plugin }, model, row) => {
        if (!this.deleted.get(plugin)?.push([model, row])) this.deleted.set(plugin, [[model, row]]);
      },
    });
  }

  /** A failure that says what stays stored. It is never an errand's interruption, which would start the call again. */
  private afterWrites(error: unknown): ApiError {
    if (!(error instanceof ApiError)) this.report('A call failed after it had written to a source.', error);
    const cause = error instanceof ApiError ? error : new ApiError(500, 'internal', 'The plugin failed.');
    const count = [...this.sessions.values()].reduce((sum, { storedWrites = 0 }) => sum + storedWrites, 0);
    if (count === 0) return cause;
    const stored = count === 1 ? '1 change was stored, and stays' : `${count} changes were stored, and stay`;
    const { status, message, fields, current, retryAfter } = cause;
    return new ApiError(status, 'partlyStored', `${stored}. Then this went wrong: ${message}`, {
      limit: count,
      fields,
      current,
      retryAfter,
    });
  }

  private async open(plugin: PluginCode, key: string): Promise<Source | undefined> {
    const { surroundings } = this;
    if (plugin.sources?.[key]?.kind === 'sql') return surroundings.openSource?.(plugin, key);
    return (await loadProviders()).openProvider(plugin, key, {
      env: surroundings.env,
      report: this.report,
    });
  }

  private async placeOf(tableName: string): Promise<Place | undefined> {
    const { app } = this.surroundings;
    const [pluginId = '', name = ''] = tableName.split('/');
    const plugin = await app.plugins[pluginId]?.load();
    const model = plugin?.models[name];
    if (!plugin || !model?.origin) return undefined;
    const key = `${pluginId}/${model.origin.source}`;
    if (!this.sources.has(key)) this.sources.set(key, this.open(plugin, model.origin.source));
    const source = await this.sources.get(key);
    if (!source) throw new Error(`The source "${key}" can only be reached from the server.`);
    if (!this.sessions.has(source)) this.sessions.set(source, source.begin(this));
    return { model, table: model.origin, session: this.sessions.get(source) as SourceSession };
  }

  /** The sources commit first, since history must not tell of a write that they refused. */
  private async commit(): Promise<void> {
    // Readers end first, since SQLite commits only once they have.
    const sessions = [...this.sessions.values()].toSorted(
      (a, b) => Number(!!a.isWriting) - Number(!!b.isWriting),
    );
    const commitSources = async (): Promise<void> => {
      for (const session of sessions) await session.end(true);
    };
    if (!this.own.hasWrites) return commitSources();
    const isWriting = sessions.some((session) => session.isWriting);
    if (!isWriting) await commitSources();
    let committed = this.hasSent && !isWriting ? Promise.resolve() : undefined;
    try {
      await this.surroundings.driver.transaction(async (transaction) => {
        if (!committed && !this.hasSent && !(await this.own.stillHolds(transaction))) throw new Outdated();
        await this.storeIn(transaction);
        if (isWriting) await patiently((committed ??= commitSources()));
      });
    } catch (error) {
      if (!committed) throw error;
      await committed;
      // The user's change is stored, and must not be sent again.
      await this.store().catch((failure: unknown) =>
        this.report("A source has stored a write, and Dashloom's own part of it is lost.", failure),
      );
    }
  }

  private store(only?: (table: string) => boolean): Promise<void> {
    return this.surroundings.driver.transaction((transaction) => this.storeIn(transaction, only));
  }

  private async storeIn(transaction: Transaction, only?: (table: string) => boolean): Promise<void> {
    for (const [plugin, rows] of this.deleted)
      await (await loadHistory()).deleteHistory({ plugin, transaction }, rows);
    await this.own.apply(transaction, only);
  }
}
