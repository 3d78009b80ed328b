import { ApiError, notFound } from '../api/ApiError';
import { LIST_LIMIT } from '../api/listLimit';
import { once } from '../api/once';
import { pacedMap } from '../api/pacer';
import { pacedSort } from '../api/pacedSort';
import type { Model } from '../api/PluginCode';
import type { Id, ModelStore, Query, Selection } from '../api/Store';
import type { JsonObject } from '../manifest/json';
import { all, type Condition, type Row } from './Driver';
import { readableModel, readableRecord, withGuardedFields } from './fieldRules';
import { groupOrder } from './groupOrder';
import { loadHistory } from './lazyParts';
import { mayCall } from './links';
import { assertUsableId, storedId } from './oddTexts';
import { copyAsJson } from './rows';
import { assertPermitted, passes, permittedRows } from './rules';
import { mayReach, ownerOf, visibleBeside } from './scope';
import { contextIn, modelOf, removalCutoff, tableOf, type StoreContext } from './StoreContext';
import { knownField, pathStarts, toCondition, toOrder } from './toCondition';
import { assertParent, writeRow } from './writeRow';

const loadRemove = once(() => import('./removeRow'));
const loadRestore = once(() => import('./restoreRow'));

type Records = ModelStore<JsonObject, JsonObject>;

/** One model's records as one caller may use them, written once above every driver. */
export class ModelRecords implements Records {
  protected readonly context: StoreContext;
  protected readonly name: string;
  /** With only the fields that the caller may read. */
  protected readonly model: Model;
  protected readonly table: string;

  constructor(context: StoreContext, name: string) {
    this.context = context;
    this.name = name;
    this.model = readableModel(context, name);
    this.table = tableOf(context, name);
  }

  async find({ sort, limit, offset, ...selection }: Query<JsonObject> = {}): Promise<JsonObject[]> {
    const { transaction, beforeLongRead } = this.context;
    const [where, order] = [await this.selected(selection), toOrder(this.model, sort)];
    if (beforeLongRead && (limit ?? Infinity) > LIST_LIMIT) {
      if ((await transaction.count(this.table, where)) - (offset ?? 0) > LIST_LIMIT) await beforeLongRead();
    }
    return pacedMap(await transaction.select(this.table, { where, order, limit, offset }), (row) =>
      this.shown(row),
    );
  }

  async count(selection: Selection<JsonObject> = {}): Promise<number> {
    return this.context.transaction.count(this.table, await this.selected(selection));
  }

  async get(id: Id): Promise<JsonObject> {
    return this.shown(await this.liveRow(id));
  }

  async page(
    ...[{ q, sort, limit, offset = 0 }, { where, sort: fallback } = {}]: Parameters<Records['page']>
  ): ReturnType<Records['page']> {
    const items = await this.find({ where, search: q, sort: [sort, fallback].join(), limit, offset });
    const isLastPage = (items.length > 0 || offset === 0) && items.length < (limit ?? Infinity);
    return { items, total: isLastPage ? offset + items.length : await this.count({ where, search: q }) };
  }

  async aggregate({
    groupBy,
    prefix,
    splitBy,
    sum,
    language,
    descending,
    limit,
    ...selection
  }: Parameters<Records['aggregate']>[0]): ReturnType<Records['aggregate']> {
    const groups = await this.context.transaction.aggregate(this.table, {
      where: await this.selected(selection),
      groupBy: groupBy && knownField(this.model, groupBy),
      prefix,
      splitBy: groupBy && splitBy && knownField(this.model, splitBy),
      sum: sum && knownField(this.model, sum),
      language,
      descending,
      limit,
    });
    // A driver may leave the order and the limit to this.
    if (!language && !descending) return groups.slice(0, limit);
    return (await pacedSort(groups, groupOrder({ language, descending }))).slice(0, limit);
  }

  async insert(draft: JsonObject): Promise<JsonObject> {
    const { context, name, model } = this;
    const members = draft[model.members ?? ''];
    if (model.members && context.user && !(Array.isArray(members) && members.includes(context.user.id))) {
      throw new ApiError(403, 'forbidden', `A new ${name} must list its maker under "${model.members}".`);
    }
    return this.shown(await this.insertFor(ownerOf(context, name), draft));
  }

  async update(id: Id, changes: JsonObject): Promise<JsonObject> {
    const { context, name } = this;
    const row = await this.liveRow(id, changes.version, 'update');
    const fields = { ...row.data, ...withGuardedFields(context, name, copyAsJson(changes), row) };
    return this.shown(await this.write(row.owner, fields, row));
  }

  async replace(id: Id, draft: JsonObject): Promise<JsonObject> {
    const { context, name } = this;
    const row = await this.liveRow(id, draft.version, 'update');
    return this.shown(await this.write(row.owner, withGuardedFields(context, name, draft, row), row));
  }

  async remove(id: Id, version?: number): Promise<void> {
    const { context, name } = this;
    const row = await this.liveRow(id, version);
    await assertPermitted(context, name, 'remove', row);
    await (await loadRemove()).removeRow({ context, name, row });
  }

  async restore(id: Id): Promise<JsonObject> {
    const { context, name } = this;
    const row = await this.reachableRow(id);
    if ((row.removedAt ?? Infinity) < removalCutoff(context)) throw notFound(name, id);
    await assertParent(context, name, row);
    await assertPermitted(context, name, 'remove', row);
    await (await loadRestore()).restoreRow({ context, name, row });
    return this.shown((await context.transaction.get(this.table, row.owner, row.id)) ?? row);
  }

  async deliver(userId: string, draft: JsonObject): Promise<void> {
    if (!this.model.deliver)
      throw new Error(`The model "${this.name}" does not allow delivery. Set "deliver": true on it.`);
    await this.insertFor(userId, draft);
  }

  async history(...[id, query = {}]: Parameters<Records['history']>): ReturnType<Records['history']> {
    return (await loadHistory()).historyOf(this.context, this.name, await this.liveRow(id), query);
  }

  async noteAction(action: string, ids: Id[]): ReturnType<Records['noteAction']> {
    const rows: Row[] = [];
    for (const id of this.model.history ? ids : []) rows.push(await this.liveRow(id));
    return (await loadHistory()).noteAction(this.context, this.name, action, rows);
  }

  async readersAmong(id: Id, userIds: string[]): ReturnType<Records['readersAmong']> {
    return (await import('./readers')).readersAmong(this.context, this.name, await this.liveRow(id), userIds);
  }

  async linked(field: string): ReturnType<Records['linked']> {
    const link = this.model.links?.find((other) => other.field === field);
    const context = link && mayCall(this.context, link) && (await contextIn(this.context, link.plugin));
    return context ? { records: recordsOf(context, link.model), titleField: link.titleField } : undefined;
  }

  async removalEffects(_ids: Id[]): ReturnType<Records['removalEffects']> {
    return [];
  }

  async isCostly(): Promise<boolean> {
    return false;
  }

  protected write(owner: string, fields: JsonObject, before?: Row): Promise<Row> {
    return writeRow(this.context, this.name, owner, fields, before);
  }

  protected shown(row: Row): JsonObject {
    return readableRecord(this.context, this.name, row);
  }

  protected async selected({ where, search, permits }: Selection<JsonObject>): Promise<Condition> {
    const { context, name, model } = this;
    const filter = typeof where?.id === 'string' ? { ...where, id: await this.storedId(where.id) } : where;
    const linked = pathStarts(filter).filter((start) => model.links?.some(({ field }) => field === start));
    const follow = linked[0]
      ? await (await import('./linkedFilter')).followLinks(context, model, linked)
      : undefined;
    return all(
      await visibleBeside(context, name, filter),
      permits ? permittedRows(context, name, permits) : all(),
      toCondition(model, { where: filter, search }, follow),
    );
  }

  protected storedId(id: Id): Promise<string> {
    const { context, name, table } = this;
    return storedId(context.transaction, table, ownerOf(context, name), String(id));
  }

  protected async reachableRow(id: Id, _use?: 'update' | 'remove'): Promise<Row> {
    const { context, name, table } = this;
    const row = await context.transaction.get(table, ownerOf(context, name), await this.storedId(id));
    if (!row || !(await mayReach(context, name, row))) throw notFound(name, id);
    return row;
  }

  protected async liveRow(id: Id, version?: unknown, use?: 'update' | 'remove'): Promise<Row> {
    const row = await this.reachableRow(id, use);
    if (row.removedAt !== undefined) throw notFound(this.name, id);
    if (version === undefined || version === this.shown(row).version) return row;
    const message = `The ${this.name} "${id}" was changed elsewhere since it was read.`;
    throw new ApiError(409, 'conflict', message, { current: this.shown(row) });
  }

  private async insertFor(owner: string, draft: JsonObject): Promise<Row> {
    const { context, name, table } = this;
    await assertPermitted(context, name, 'create');
    const id = draft.id as Id | undefined;
    assertUsableId(id);
    const taken = id === undefined ? undefined : await context.transaction.get(table, owner, String(id));
    if (taken) {
      // Taking over a removed record's id ends its Undo, so only those who could restore it may.
      const mayRestore =
        taken.removedAt !== undefined &&
        (await mayReach(context, name, taken)) &&
        (await passes(context, taken, permittedRows(context, name, 'remove')));
      if (!mayRestore) throw new ApiError(409, 'duplicate', `A ${name} with the id "${id}" already exists.`);
      await (await import('./sweep')).deleteForGood(context, name, [taken]);
    }
    return this.write(owner, withGuardedFields(context, name, draft));
  }
}

export function recordsOf(context: StoreContext, name: string): Records {
  if (!modelOf(context, name).origin) return new ModelRecords(context, name);
  if (context.sources) return context.sources.recordsOf(context, name);
  throw new Error(`The records of "${name}" are in a source, which seeds and migrations cannot reach.`);
}
