import type { ApiTypes, Caller, People } from '../api/contract';
import type { PluginCode, SeedKind } from '../api/PluginCode';
import { extend } from '../api/extend';
import { once } from '../api/once';
import { dateIn } from '../api/calendarDate';
import { createStore } from '../store/createStore';
import { isDiskFull } from '../store/diskFull';
import type { Driver, Transaction } from '../store/Driver';
import { hasBeenUsed, pendingWork, prepare, sweepIfDue } from '../store/prepare';
import type { Store } from '../api/Store';
import { Changes, type Sources, type StoreContext } from '../store/StoreContext';
import type { Api } from '../endpoints/generated';
import { Errands } from './Errands';
import { reportTo, type Host } from './Host';
import { createPeople } from '../accounts/people';

export interface CallSurroundings extends Omit<Host, 'now'> {
  seeds: SeedKind[];
  demo: boolean;
  now: Date;
  today: string;
  timeZone: string;
  /** The caller's network address, where there is a network. */
  address?: string;
  userAgent?: string;
  /** Spares a call the start as a reader, which it would have to repeat. */
  mayWrite?: boolean;
  /** Of the task that makes the call: how many triggers have led to it. */
  taskDepth?: number;
}

const SWEEP_RETRY_INTERVAL = 60_000;
/** When each plugin's sweep was last tried, so that one that fails is not tried again by every call. */
const sweepTries = new WeakMap<Driver, Map<string, number>>();

// A device that cannot tell its zone names one that Intl itself refuses.
const ownZone = (Intl.DateTimeFormat().resolvedOptions().timeZone || 'UTC').replace('Etc/Unknown', 'UTC');

export function surroundingsOf(host: Host): CallSurroundings {
  const now = host.now?.() ?? new Date();
  const seeds: SeedKind[] = host.samples ? ['defaults', 'samples'] : ['defaults'];
  return extend(host, { seeds, demo: host.demo ?? host.samples, now, today: dateIn(now), timeZone: ownZone });
}

const loadSourceCall = once(() => import('./SourceCall'));
const loadSequels = once(() => import('./storeSequels'));
/** Marks a call that has turned out to reach sources. */
const REACHES_SOURCES = 'sources';

const failureOf = (pluginId: string): string => `failure of ${pluginId}`;

function finish({ surroundings, changes, followUps }: Call): void {
  if (changes.audiences.size > 0) surroundings.announce(changes);
  for (const followUp of followUps) {
    const work = followUp().catch((error: unknown) =>
      reportTo(surroundings, 'What followed a call failed.', error),
    );
    surroundings.track?.(work);
  }
}

/** One transaction, with the way into each plugin's store. */
export class Call {
  readonly surroundings: CallSurroundings;
  /** A read-only API token puts one in its place that refuses writes. */
  transaction: Transaction;
  readonly people: People;
  readonly changes = new Changes();
  /** Started once the transaction is stored. */
  readonly followUps: (() => Promise<void>)[] = [];
  /** Run if the call fails for good, as on a full disk, and not when it only starts again. */
  readonly onFailure: (() => void)[] = [];
  readonly sources: Sources | undefined;
  private readonly errands: Errands;

  constructor(
    surroundings: CallSurroundings,
    transaction: Transaction,
    errands = new Errands(),
    sources?: Sources,
  ) {
    this.sources = sources;
    this.surroundings = surroundings;
    this.transaction = transaction;
    this.errands = errands;
    this.people = createPeople(() => this.coreStore(), surroundings.demo);
  }

  /** Migrations and seeds commit apart from the work, so that a refused request does not undo them. */
  static async run<Result>(
    surroundings: CallSurroundings,
    work: (call: Call) => Promise<Result>,
    { setup = false, reachesSources = false } = {},
  ): Promise<Result> {
    const errands = new Errands();
    let latest: Call | undefined;
    async function workAndNotify(call: Call): Promise<Result> {
      const outcome = await work(call);
      const { notices, tasks, watched } = call.changes;
      if (!setup && notices.length + tasks.length + watched.size > 0)
        call.followUps.push(
          ...(await (await loadSequels()).storeSequels(surroundings, call.transaction, call.changes)),
        );
      return outcome;
    }
    const inTransaction = (transaction: Transaction, sources?: Sources): Promise<Result> =>
      workAndNotify((latest = new Call(surroundings, transaction, errands, sources))).finally(() =>
        errands.assertNoneWaits(),
      );
    const options = { setup, mostlyReads: !setup && !surroundings.mayWrite };
    const result = await errands
      .attempt(async () =>
        reachesSources || errands.results.has(REACHES_SOURCES)
          ? (await loadSourceCall()).SourceCall.run(
              surroundings,
              (sources) => inTransaction(sources.transaction, sources),
              () => surroundings.announce((latest as Call).changes),
            )
          : surroundings.driver.transaction(inTransaction, options),
      )
      .catch((error: unknown) => {
        for (const listener of latest?.onFailure ?? []) listener();
        throw error;
      });
    // Nobody can have read what a seed has only just made.
    if (!setup) finish(latest as Call);
    return result;
  }

  /** Does slow work, such as hashing a password, without holding the transaction open, and once for each key. */
  outside<Result>(key: string, work: () => Promise<Result>): Result {
    if (!this.errands.results.has(key))
      this.errands.interruptFor(async () => this.errands.results.set(key, await work()));
    return this.errands.results.get(key) as Result;
  }

  /** Takes back every write, and runs the call again. `recall` then gives the value. */
  startOver(key: string, value: unknown): never {
    this.errands.interruptFor(async () => this.errands.results.set(key, value));
  }

  /** Starts again outside our own transaction, if the plugin's records need that. */
  reachSourcesOf({ reachesSources }: PluginCode): void {
    if (reachesSources && !this.sources) this.startOver(REACHES_SOURCES, true);
  }

  recall<Value>(key: string): Value | undefined {
    return this.errands.results.get(key) as Value | undefined;
  }

  async storeContext(pluginId: string, user?: Caller): Promise<StoreContext> {
    const { app, now, today, timeZone } = this.surroundings;
    const { transaction, sources, changes, people } = this;
    const plugin = (await app.plugins[pluginId]?.load()) as PluginCode;
    const opened = new Map<string, StoreContext | undefined>();
    const open: StoreContext['open'] = async (other) => {
      if (!opened.has(other))
        opened.set(other, app.plugins[other] && (await this.preparedContext(other, user)));
      return opened.get(other);
    };
    return { plugin, transaction, sources, user, now, today, timeZone, people, changes, open };
  }

  async store(pluginId: string, user?: Caller): Promise<Store<ApiTypes['models']>> {
    return this.storeIn(await this.preparedContext(pluginId, user));
  }

  storeIn(context: StoreContext, beforeLongRead?: StoreContext['beforeLongRead']): Store<ApiTypes['models']> {
    const fileQuota = this.surroundings.app.backend.limits.userFileBytes;
    return createStore(extend(context, { beforeLongRead, fileQuota }));
  }

  /** The way into a plugin's data, once that is migrated and seeded. */
  async preparedContext(pluginId: string, user?: Caller): Promise<StoreContext> {
    const context = await this.storeContext(pluginId, user);
    this.reachSourcesOf(context.plugin);
    const storesNothing = Object.keys(context.plugin.models).length === 0;
    const pending = storesNothing ? undefined : await pendingWork(context, this.surroundings.seeds);
    if (pending === 'sweep') this.sweepApart(pluginId);
    else if (pending === 'setup' || (pending && !(await this.canSkipUserSeeds(context.plugin))))
      await this.prepareApart(pluginId, user);
    this.errands.assertNoneWaits();
    return context;
  }

  hasBeenUsed(pluginId: string): Promise<boolean> {
    return hasBeenUsed(this.transaction, pluginId);
  }

  async coreStore(): Promise<Store<Api['models']>> {
    return (await this.store('core')) as unknown as Store<Api['models']>;
  }

  async prepare(pluginId: string, user?: Caller): Promise<void> {
    const context = await this.storeContext(pluginId, user);
    if (Object.keys(context.plugin.models).length === 0) return;
    for (const warning of await prepare(context, this.surroundings.seeds))
      reportTo(this.surroundings, 'Some stored records cannot be edited.', warning);
  }

  /** A failure is kept and thrown here on the next run, where a caller that spans plugins can catch it. */
  private async prepareApart(pluginId: string, user: Caller | undefined): Promise<void> {
    const key = failureOf(pluginId);
    if (this.errands.results.has(key)) throw this.errands.results.get(key);
    const run = (): Promise<void> =>
      Call.run(this.surroundings, (call) => call.prepare(pluginId, user), { setup: true });
    // Such a call must not start again, and holds no transaction, so it can wait.
    if (this.sources?.hasSent) return run();
    this.errands.interruptFor(() => run().catch((error: unknown) => this.errands.results.set(key, error)));
  }

  /** On a full disk a user's first call goes on without its seeds, unless the plugin needs them. */
  private async canSkipUserSeeds({ id, loadSeed }: PluginCode): Promise<boolean> {
    return isDiskFull(this.errands.results.get(failureOf(id))) && !(await loadSeed?.())?.defaults?.perUser;
  }

  /** No call needs the sweep, so none fails with it. */
  private sweepApart(pluginId: string): void {
    const { surroundings } = this;
    const tries = sweepTries.get(surroundings.driver) ?? new Map<string, number>();
    sweepTries.set(surroundings.driver, tries);
    const now = surroundings.now.getTime();
    if (this.sources?.hasSent || Math.abs(now - (tries.get(pluginId) ?? -Infinity)) < SWEEP_RETRY_INTERVAL)
      return;
    this.errands.interruptFor(async () => {
      tries.set(pluginId, now);
      await Call.run({ ...surroundings, mayWrite: true }, async (call) =>
        sweepIfDue(await call.storeContext(pluginId)),
      ).catch((error: unknown) =>
        reportTo(surroundings, `What was removed from "${pluginId}" could not be swept away.`, error),
      );
    });
  }
}
