import { mapValues } from '../../manifest/json';
import type { ApiTypes, Caller, SeedContext } from '../contract';
import type { SeedKind } from '../PluginCode';
import { deleteBlobs } from './blobs';
import { createStore } from './createStore';
import { all, plainRow, type Condition, type Transaction } from './Driver';
import { formatOf, migrate, type StoredFormat } from './migrate';
import { insertRecordsFile } from './recordsFile';
import { sweep } from './removal';
import { isPrivate } from './scope';
import { tableOf, type StoreContext } from './StoreContext';

export const STATE = '$state';
const SWEEP_INTERVAL = 3_600_000;

/** One for the plugin, under the owner "", and one for each user, which only has `seeded`. */
interface State {
  formats: Record<string, StoredFormat | undefined>;
  seeded: SeedKind[];
  /** The models whose records file has been loaded. */
  filled: string[];
  sweptAt: number;
}

async function readState(context: StoreContext, owner: string): Promise<State> {
  const row = await context.transaction.get(tableOf(context, STATE), owner, 'state');
  return { formats: {}, seeded: [], filled: [], sweptAt: 0, ...row?.data };
}

function writeState(context: StoreContext, owner: string, state: Partial<State>): Promise<void> {
  return context.transaction.put(tableOf(context, STATE), plainRow(owner, 'state', state));
}

function outdatedModels({ plugin }: StoreContext, { formats }: State): string[] {
  return Object.entries(plugin.models)
    .filter(([name, model]) => {
      const { formatVersion, shape } = formatOf(model);
      return formats[name]?.formatVersion !== formatVersion || formats[name].shape !== shape;
    })
    .map(([name]) => name);
}

function pendingSeeds({ plugin }: StoreContext, { seeded }: State, wanted: SeedKind[]): SeedKind[] {
  return plugin.loadSeed ? wanted.filter((kind) => !seeded.includes(kind)) : [];
}

function unfilledModels({ plugin }: StoreContext, { filled }: State): string[] {
  return Object.keys(plugin.models).filter(
    (name) => plugin.models[name]?.loadRecords && !filled.includes(name),
  );
}

/** Whether any call has opened the plugin's store. It needs none of the plugin's code. */
export async function hasBeenUsed(transaction: Transaction, pluginId: string): Promise<boolean> {
  return !!(await transaction.get(`${pluginId}/${STATE}`, '', 'state'));
}

/** Asked on every request, since another tab or instance may have reset or migrated the data. */
export async function isPrepared(context: StoreContext, seeds: SeedKind[]): Promise<boolean> {
  const state = await readState(context, '');
  const sweepIsDue = Math.abs(context.now.getTime() - state.sweptAt) > SWEEP_INTERVAL;
  if (
    sweepIsDue ||
    outdatedModels(context, state).length > 0 ||
    unfilledModels(context, state).length > 0 ||
    pendingSeeds(context, state, seeds).length > 0
  )
    return false;
  if (!context.userId || !context.plugin.loadSeed) return true;
  return pendingSeeds(context, await readState(context, context.userId), seeds).length === 0;
}

/** Migrates, sweeps, fills and seeds a plugin's data, for the app and then for the user. */
export async function prepare(
  context: StoreContext,
  seeds: SeedKind[],
  { user, ...surroundings }: Omit<SeedContext<ApiTypes>, 'store'> & { user?: Caller },
): Promise<void> {
  const appWide = { ...context, userId: undefined };
  const state = await readState(context, '');
  for (const name of outdatedModels(context, state)) {
    const stored = state.formats[name];
    if (stored) await migrate(appWide, name, stored);
  }
  await sweep(appWide);
  const unfilled = unfilledModels(context, state);
  for (const name of unfilled) await insertRecordsFile(appWide, name);

  const forApp = pendingSeeds(context, state, seeds);
  for (const kind of forApp)
    await (
      await context.plugin.loadSeed?.()
    )?.[kind]?.once?.({ ...surroundings, store: createStore(appWide) });
  const formats = { ...state.formats, ...mapValues(context.plugin.models, formatOf) };
  await writeState(context, '', {
    formats,
    seeded: [...state.seeded, ...forApp],
    filled: [...state.filled, ...unfilled],
    sweptAt: context.now.getTime(),
  });

  if (!user) return;
  const userState = await readState(context, user.id);
  const forUser = pendingSeeds(context, userState, seeds);
  for (const kind of forUser)
    await (
      await context.plugin.loadSeed?.()
    )?.[kind]?.perUser?.({ ...surroundings, user, store: createStore(context) });
  await writeState(context, user.id, { seeded: [...userState.seeded, ...forUser] });
}

/** Deletes a plugin's data, or only what is private to users, so that the next request seeds it afresh. */
export async function erase(context: StoreContext, { onlyPrivate }: { onlyPrivate: boolean }): Promise<void> {
  const { transaction, plugin } = context;
  const where: Condition = onlyPrivate ? { op: 'ne', field: '$owner', value: '' } : all();
  const names = Object.keys(plugin.models).filter((name) => !onlyPrivate || isPrivate(context, name));
  for (const table of [...names, STATE].map((name) => tableOf(context, name))) {
    for (const { owner, id } of await transaction.select(table, { where }))
      await transaction.delete(table, owner, id);
    context.changes.add(table, 'all');
  }
  if (!onlyPrivate) await deleteBlobs(context, all());
}
