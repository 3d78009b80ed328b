import type { JsonObject } from '../../manifest/json';
import { ApiError, notFound } from '../ApiError';
import { newId } from '../newId';
import type { Model } from '../PluginCode';
import { assertValid } from '../validation';
import { trackBlobs } from './blobs';
import { all, type Condition, type Row } from './Driver';
import { deleteForGood, removalCutoff, setRemoved } from './removal';
import { copyAsJson, derivedFrom, nextCreated, toRecord } from './rows';
import { audienceOf, mayReach, ownerOf, parentRow, visibleRows } from './scope';
import type { Id, ModelStore, Query, Selection } from './Store';
import { modelOf, tableOf, type StoreContext } from './StoreContext';
import { knownField, toCondition, toOrder } from './toCondition';

type Records = ModelStore<JsonObject, JsonObject>;

/** Scopes, versions and removal, written once above every driver. */
export class ModelRecords implements Records {
  private readonly context: StoreContext;
  private readonly name: string;
  private readonly model: Model;
  private readonly table: string;

  constructor(context: StoreContext, name: string) {
    this.context = context;
    this.name = name;
    this.model = modelOf(context, name);
    this.table = tableOf(context, name);
  }

  async find({ sort, limit, offset, ...selection }: Query<JsonObject> = {}): Promise<JsonObject[]> {
    const rows = await this.context.transaction.select(this.table, {
      where: this.selected(selection),
      order: toOrder(this.model, sort),
      limit,
      offset,
    });
    return rows.map(toRecord);
  }

  async count(selection: Selection<JsonObject> = {}): Promise<number> {
    return this.context.transaction.count(this.table, this.selected(selection));
  }

  async get(id: Id): Promise<JsonObject> {
    return toRecord(await this.liveRow(id));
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
    sum,
    ...selection
  }: Parameters<Records['aggregate']>[0]): ReturnType<Records['aggregate']> {
    return this.context.transaction.aggregate(this.table, {
      where: this.selected(selection),
      groupBy: groupBy && knownField(this.model, groupBy),
      sum: sum && knownField(this.model, sum),
    });
  }

  async insert(draft: JsonObject): Promise<JsonObject> {
    const { context, name, model } = this;
    const members = draft[model.members ?? ''];
    if (model.members && context.userId && !(Array.isArray(members) && members.includes(context.userId))) {
      throw new ApiError(403, 'forbidden', `A new ${name} must list its maker under "${model.members}".`);
    }
    return toRecord(await this.insertFor(ownerOf(context, name), draft));
  }

  async update(id: Id, changes: JsonObject): Promise<JsonObject> {
    const row = await this.liveRow(id, changes.version);
    return toRecord(await this.write(row.owner, { ...row.data, ...copyAsJson(changes) }, row));
  }

  async replace(id: Id, draft: JsonObject): Promise<JsonObject> {
    const row = await this.liveRow(id, draft.version);
    return toRecord(await this.write(row.owner, draft, row));
  }

  async remove(id: Id, version?: number): Promise<void> {
    return setRemoved(this.context, this.name, await this.liveRow(id, version), true);
  }

  async restore(id: Id): Promise<JsonObject> {
    const row = await this.reachableRow(id);
    if ((row.removedAt ?? Infinity) < removalCutoff(this.context)) throw notFound(this.name, id);
    await this.assertParent(row);
    await setRemoved(this.context, this.name, row, false);
    return toRecord(row);
  }

  async deliver(userId: string, draft: JsonObject): Promise<void> {
    if (!this.model.deliver)
      throw new Error(`The model "${this.name}" does not allow delivery. Set "deliver": true on it.`);
    await this.insertFor(userId, draft);
  }

  private selected(selection: Selection<JsonObject>): Condition {
    return all(visibleRows(this.context, this.name), toCondition(this.model, selection));
  }

  private async reachableRow(id: Id): Promise<Row> {
    const { context, name, table } = this;
    const row = await context.transaction.get(table, ownerOf(context, name), String(id));
    if (!row || !(await mayReach(context, name, row))) throw notFound(name, id);
    return row;
  }

  private async liveRow(id: Id, version?: unknown): Promise<Row> {
    const row = await this.reachableRow(id);
    if (row.removedAt !== undefined) throw notFound(this.name, id);
    if (version !== undefined && version !== row.version) {
      throw new ApiError(
        409,
        'conflict',
        `The ${this.name} "${id}" was changed elsewhere since it was read.`,
        {
          current: toRecord(row),
        },
      );
    }
    return row;
  }

  private async assertParent(row: Row): Promise<void> {
    const { context, name, model } = this;
    if (!model.parent) return;
    const parent = await parentRow(context, name, row);
    if (!parent || parent.removedAt !== undefined || !(await mayReach(context, model.parent.model, parent))) {
      throw notFound(model.parent.model, String(row.data[model.parent.field]));
    }
  }

  private async write(owner: string, fields: JsonObject, before?: Row): Promise<Row> {
    const { context, name, model, table } = this;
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
    await this.assertParent(row);
    await trackBlobs(context, name, before, row);
    await context.transaction.put(table, row);
    // Those who have just lost access must hear of it too.
    for (const state of before ? [before, row] : [row])
      context.changes.add(table, await audienceOf(context, name, state));
    return row;
  }

  private async insertFor(owner: string, draft: JsonObject): Promise<Row> {
    const { context, name, table } = this;
    const id = draft.id as Id | undefined;
    const taken = id === undefined ? undefined : await context.transaction.get(table, owner, String(id));
    if (taken) {
      // Taking over a removed record's id ends its Undo, so only those who could restore it may.
      if (taken.removedAt === undefined || !(await mayReach(context, name, taken))) {
        throw new ApiError(409, 'duplicate', `A ${name} with the id "${id}" already exists.`);
      }
      await deleteForGood(context, name, taken);
    }
    return this.write(owner, draft);
  }
}
