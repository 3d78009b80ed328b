import { mapValues, type JsonObject } from '../../manifest/json';
import { ApiError, notFound } from '../ApiError';
import type { ApiTypes } from '../contract';
import { newId } from '../newId';
import { assertValid } from '../validation';
import { createBlobStore, trackBlobs } from './blobs';
import { all, type Condition, type Row } from './Driver';
import { deleteForGood, removalCutoff, setRemoved } from './removal';
import { copyAsJson, derivedFrom, nextCreated, toRecord } from './rows';
import { audienceOf, mayReach, ownerOf, parentRow, visibleRows } from './scope';
import type { Id, ModelStore, Query, Selection, Store } from './Store';
import { modelOf, tableOf, type StoreContext } from './StoreContext';
import { knownField, toCondition, toOrder } from './toCondition';

function createModelStore(context: StoreContext, name: string): ModelStore<JsonObject, JsonObject> {
  const { transaction } = context;
  const model = modelOf(context, name);
  const table = tableOf(context, name);
  const selected = (selection: Selection<JsonObject>): Condition =>
    all(visibleRows(context, name), toCondition(model, selection));

  async function reachableRow(id: Id): Promise<Row> {
    const row = await transaction.get(table, ownerOf(context, name), String(id));
    if (!row || !(await mayReach(context, name, row))) throw notFound(name, id);
    return row;
  }

  async function liveRow(id: Id, version?: unknown): Promise<Row> {
    const row = await reachableRow(id);
    if (row.removedAt !== undefined) throw notFound(name, id);
    if (version !== undefined && version !== row.version) {
      throw new ApiError(409, 'conflict', `The ${name} "${id}" was changed elsewhere since it was read.`, {
        current: toRecord(row),
      });
    }
    return row;
  }

  async function assertParent(row: Row): Promise<void> {
    if (!model.parent) return;
    const parent = await parentRow(context, name, row);
    if (!parent || parent.removedAt !== undefined || !(await mayReach(context, model.parent.model, parent))) {
      throw notFound(model.parent.model, String(row.data[model.parent.field]));
    }
  }

  async function write(owner: string, fields: JsonObject, before?: Row): Promise<Row> {
    const version = (before?.version ?? 0) + 1;
    const data = copyAsJson({ ...fields, id: before?.data.id ?? fields.id ?? newId(), version });
    assertValid(context.plugin.validators[name], data);
    const row: Row = {
      owner,
      id: String(data.id),
      version,
      created: before?.created ?? nextCreated(context.now),
      data,
      ...derivedFrom(model, data),
    };
    await assertParent(row);
    await trackBlobs(context, name, before, row);
    await transaction.put(table, row);
    // Those who have just lost access must hear of it too.
    for (const state of before ? [before, row] : [row])
      context.changes.add(table, await audienceOf(context, name, state));
    return row;
  }

  async function insertFor(owner: string, draft: JsonObject): Promise<Row> {
    const id = draft.id as Id | undefined;
    const taken = id === undefined ? undefined : await transaction.get(table, owner, String(id));
    if (taken) {
      // Taking over a removed record's id ends its Undo, so only those who could restore it may.
      if (taken.removedAt === undefined || !(await mayReach(context, name, taken))) {
        throw new ApiError(409, 'duplicate', `A ${name} with the id "${id}" already exists.`);
      }
      await deleteForGood(context, name, taken);
    }
    return write(owner, draft);
  }

  async function find({ sort, limit, offset, ...selection }: Query<JsonObject> = {}): Promise<JsonObject[]> {
    const rows = await transaction.select(table, {
      where: selected(selection),
      order: toOrder(model, sort),
      limit,
      offset,
    });
    return rows.map(toRecord);
  }

  const count = async (selection: Selection<JsonObject> = {}): Promise<number> =>
    transaction.count(table, selected(selection));

  return {
    find,
    count,
    get: async (id) => toRecord(await liveRow(id)),
    async page({ q, sort, limit, offset = 0 }, { where, sort: fallback } = {}) {
      const items = await find({ where, search: q, sort: [sort, fallback].join(), limit, offset });
      const isLastPage = (items.length > 0 || offset === 0) && items.length < (limit ?? Infinity);
      return { items, total: isLastPage ? offset + items.length : await count({ where, search: q }) };
    },
    aggregate: async ({ groupBy, sum, ...selection }) =>
      transaction.aggregate(table, {
        where: selected(selection),
        groupBy: groupBy && knownField(model, groupBy),
        sum: sum && knownField(model, sum),
      }),
    async insert(draft) {
      const members = draft[model.members ?? ''];
      if (model.members && context.userId && !(Array.isArray(members) && members.includes(context.userId))) {
        throw new ApiError(403, 'forbidden', `A new ${name} must list its maker under "${model.members}".`);
      }
      return toRecord(await insertFor(ownerOf(context, name), draft));
    },
    async update(id, changes) {
      const row = await liveRow(id, changes.version);
      return toRecord(await write(row.owner, { ...row.data, ...copyAsJson(changes) }, row));
    },
    async replace(id, draft) {
      const row = await liveRow(id, draft.version);
      return toRecord(await write(row.owner, draft, row));
    },
    remove: async (id, version) => setRemoved(context, name, await liveRow(id, version), true),
    async restore(id) {
      const row = await reachableRow(id);
      if ((row.removedAt ?? Infinity) < removalCutoff(context)) throw notFound(name, id);
      await assertParent(row);
      await setRemoved(context, name, row, false);
      return toRecord(row);
    },
    async deliver(userId, draft) {
      if (!model.deliver)
        throw new Error(`The model "${name}" does not allow delivery. Set "deliver": true on it.`);
      await insertFor(userId, draft);
    },
  };
}

type Method = (...input: unknown[]) => Promise<unknown>;

/** Scopes, versions and removal, written once above every driver. */
export function createStore(given: StoreContext): Store<ApiTypes['models']> {
  const context = { ...given, attachedBlobs: new Set<string>() };
  // A write reads first, so two that a handler starts at once would each overwrite the other.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn =
    (method: Method): Method =>
    (...input) => {
      const result = last.then(() => method(...input));
      last = result.catch(() => undefined);
      return result;
    };
  const make = (name: string): object =>
    mapValues(
      (name === 'blobs' ? createBlobStore(context) : createModelStore(context, name)) as unknown as Record<
        string,
        Method
      >,
      inTurn,
    );
  // Each call gets a store of its own, and most use one model of it.
  const store = {};
  for (const name of [...Object.keys(context.plugin.models), 'blobs']) {
    let made: object | undefined;
    Object.defineProperty(store, name, { enumerable: true, get: () => (made ??= make(name)) });
  }
  return store as unknown as Store<ApiTypes['models']>;
}
