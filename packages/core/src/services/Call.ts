import type { ApiTypes, Caller, People } from '../api/contract';
import type { BackendApp, PluginCode, SeedKind } from '../api/PluginCode';
import { createStore } from '../api/store/createStore';
import type { Driver, Transaction } from '../api/store/Driver';
import { isPrepared, prepare } from '../api/store/prepare';
import type { Store } from '../api/store/Store';
import { Changes, type StoreContext } from '../api/store/StoreContext';
import type { Api } from './generated';
import { createPeople } from './people';

export interface CallSurroundings {
  app: BackendApp;
  driver: Driver;
  seeds: SeedKind[];
  now: Date;
  today: string;
  announce: (changes: Changes) => void;
}

/** Ends a call's transaction, so that a plugin can be made ready in one of its own. */
class Unprepared extends Error {
  readonly pluginId: string;
  readonly user: Caller | undefined;

  constructor(pluginId: string, user: Caller | undefined) {
    super(`The data of "${pluginId}" is not ready.`);
    this.pluginId = pluginId;
    this.user = user;
  }
}

/** One transaction, with the way into each plugin's store. */
export class Call {
  readonly surroundings: CallSurroundings;
  readonly people: People = createPeople(() => this.coreStore());
  private readonly changes = new Changes();
  private readonly transaction: Transaction;
  private unprepared: Unprepared | undefined;

  private constructor(surroundings: CallSurroundings, transaction: Transaction) {
    this.surroundings = surroundings;
    this.transaction = transaction;
  }

  /** Migrations and seeds commit apart from the work, so that a refused request does not undo them. */
  static async run<Result>(
    surroundings: CallSurroundings,
    work: (call: Call) => Promise<Result>,
    setup = false,
  ): Promise<Result> {
    for (;;) {
      try {
        const { result, call } = await surroundings.driver.transaction(
          async (transaction) => {
            const attempt = new Call(surroundings, transaction);
            // A handler may have caught the signal, and gone on as if there were no such data.
            return { result: await work(attempt).finally(() => attempt.assertPrepared()), call: attempt };
          },
          { setup },
        );
        // Nobody can have read what a seed has only just made.
        if (!setup && call.changes.audiences.size > 0) surroundings.announce(call.changes);
        return result;
      } catch (error) {
        if (!(error instanceof Unprepared)) throw error;
        await Call.run(surroundings, (call) => call.prepare(error.pluginId, error.user), true);
      }
    }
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
      this.unprepared ??= new Unprepared(pluginId, user);
    this.assertPrepared();
    return createStore(context);
  }

  async coreStore(): Promise<Store<Api['models']>> {
    return (await this.store('core')) as unknown as Store<Api['models']>;
  }

  async prepare(pluginId: string, user: Caller | undefined): Promise<void> {
    const { seeds, now, today } = this.surroundings;
    const context = await this.storeContext(pluginId, user);
    await prepare(context, seeds, { user, now, today, people: this.people, options: context.plugin.options });
  }

  private assertPrepared(): void {
    if (this.unprepared) throw this.unprepared;
  }
}
