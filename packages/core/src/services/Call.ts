import type { ApiTypes, Caller, People } from '../api/contract';
import type { PluginCode, SeedKind } from '../api/PluginCode';
import { dateIn } from '../api/calendarDate';
import { createStore } from '../api/store/createStore';
import type { Transaction } from '../api/store/Driver';
import { hasBeenUsed, isPrepared, prepare } from '../api/store/prepare';
import type { Store } from '../api/store/Store';
import { Changes, type StoreContext } from '../api/store/StoreContext';
import type { Api } from './generated';
import { reportTo, type Host } from './Host';
import { createPeople } from './people';

export interface CallSurroundings extends Omit<Host, 'now'> {
  seeds: SeedKind[];
  demo: boolean;
  now: Date;
  today: string;
  timeZone: string;
  /** The caller's network address, where there is a network. */
  address?: string;
}

// A device that cannot tell its zone names one that Intl itself refuses.
const ownZone = (Intl.DateTimeFormat().resolvedOptions().timeZone || 'UTC').replace('Etc/Unknown', 'UTC');

export function surroundingsOf(host: Host): CallSurroundings {
  const now = host.now?.() ?? new Date();
  const seeds: SeedKind[] = host.samples ? ['defaults', 'samples'] : ['defaults'];
  return { ...host, seeds, demo: host.demo ?? host.samples, now, today: dateIn(now), timeZone: ownZone };
}

/** Ends a call's transaction, for something that must happen outside it. The call then starts again. */
class Interruption extends Error {
  readonly errand: () => Promise<unknown>;

  constructor(errand: () => Promise<unknown>) {
    super('The call is starting again.');
    this.errand = errand;
  }
}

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
  readonly people: People;
  readonly changes = new Changes();
  /** Started once the transaction is stored. */
  readonly followUps: (() => Promise<void>)[] = [];
  private readonly transaction: Transaction;
  private readonly results: Map<string, unknown>;
  private interruption: Interruption | undefined;

  constructor(
    surroundings: CallSurroundings,
    transaction: Transaction,
    results = new Map<string, unknown>(),
  ) {
    this.surroundings = surroundings;
    this.transaction = transaction;
    this.results = results;
    this.people = createPeople(() => this.coreStore(), surroundings.demo);
  }

  /** Migrations and seeds commit apart from the work, so that a refused request does not undo them. */
  static async run<Result>(
    surroundings: CallSurroundings,
    work: (call: Call) => Promise<Result>,
    setup = false,
  ): Promise<Result> {
    const results = new Map<string, unknown>();
    for (;;) {
      try {
        const { result, call } = await surroundings.driver.transaction(
          async (transaction) => {
            const attempt = new Call(surroundings, transaction, results);
            // A handler may have caught the signal, and gone on as if there were no such data.
            return {
              result: await work(attempt).finally(() => attempt.assertUninterrupted()),
              call: attempt,
            };
          },
          { setup },
        );
        // Nobody can have read what a seed has only just made.
        if (!setup) finish(call);
        return result;
      } catch (error) {
        if (!(error instanceof Interruption)) throw error;
        await error.errand();
      }
    }
  }

  /** Does slow work, such as hashing a password, without holding the transaction open, and once for each key. */
  outside<Result>(key: string, work: () => Promise<Result>): Result {
    if (!this.results.has(key)) this.interrupt(async () => this.results.set(key, await work()));
    return this.results.get(key) as Result;
  }

  /** Takes back every write, and runs the call again. `recall` then gives the value. */
  startOver(key: string, value: unknown): never {
    this.interrupt(async () => this.results.set(key, value));
  }

  recall<Value>(key: string): Value | undefined {
    return this.results.get(key) as Value | undefined;
  }

  async storeContext(pluginId: string, user?: Caller): Promise<StoreContext> {
    const plugin = (await this.surroundings.app.plugins[pluginId]?.load()) as PluginCode;
    return {
      plugin,
      transaction: this.transaction,
      userId: user?.id,
      now: this.surroundings.now,
      changes: this.changes,
    };
  }

  async store(pluginId: string, user?: Caller): Promise<Store<ApiTypes['models']>> {
    const context = await this.storeContext(pluginId, user);
    const storesNothing = Object.keys(context.plugin.models).length === 0;
    if (!storesNothing && !(await isPrepared(context, this.surroundings.seeds)))
      this.prepareApart(pluginId, user);
    this.assertUninterrupted();
    return createStore(context);
  }

  hasBeenUsed(pluginId: string): Promise<boolean> {
    return hasBeenUsed(this.transaction, pluginId);
  }

  async coreStore(): Promise<Store<Api['models']>> {
    return (await this.store('core')) as unknown as Store<Api['models']>;
  }

  async prepare(pluginId: string, user?: Caller): Promise<void> {
    const { seeds, now, today, timeZone } = this.surroundings;
    const context = await this.storeContext(pluginId, user);
    if (Object.keys(context.plugin.models).length > 0)
      await prepare(context, seeds, {
        user,
        now,
        today,
        timeZone,
        people: this.people,
        options: context.plugin.options,
      });
  }

  /** A failure is kept and thrown here on the next run, where a caller that spans plugins can catch it. */
  private prepareApart(pluginId: string, user: Caller | undefined): never {
    const key = `failure of ${pluginId}`;
    if (this.results.has(key)) throw this.results.get(key);
    this.interrupt(() =>
      Call.run(this.surroundings, (call) => call.prepare(pluginId, user), true).catch((error: unknown) =>
        this.results.set(key, error),
      ),
    );
  }

  private interrupt(errand: () => Promise<unknown>): never {
    throw (this.interruption ??= new Interruption(errand));
  }

  private assertUninterrupted(): void {
    if (this.interruption) throw this.interruption;
  }
}
