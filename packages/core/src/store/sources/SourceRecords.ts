import { ApiError, notFound } from '../../api/ApiError';
import { inFigures, LIST_LIMIT } from '../../api/listLimit';
import type { Id, ListQuery, Page, Query, RemovalEffect } from '../../api/Store';
import { tokenRefusal } from '../../api/tokenRefusal';
import type { JsonObject } from '../../manifest/json';
import type { SourceTable } from '../../manifest/ResolvedSource';
import { all, equals, type Row } from '../Driver';
import { ModelRecords } from '../ModelRecords';
import { assertPermitted } from '../rules';
import { visibleRows } from '../scope';
import { modelOf, type StoreContext } from '../StoreContext';
import { toOrder } from '../toCondition';
import { removalEffects, withUsers } from './removalEffects';
import { MOST_READ, type Place, type SourcedTransaction } from './SourcedTransaction';
import { toRow, versionOf } from './sourceRows';
import { writeSourceRow } from './writeSourceRow';

/** What a call has of its sources. */
export interface Sourcing {
  transaction: SourcedTransaction;
  /** Has a deleted row's history dropped, since the source may give its id to another. */
  forget: (context: StoreContext, name: string, row: Row) => void;
}

/** The records of a model whose rows are in a source, under the same rules as our own. */
export class SourceRecords extends ModelRecords {
  private readonly sourcing: Sourcing;

  constructor(context: StoreContext, name: string, sourcing: Sourcing) {
    super(context, name);
    this.sourcing = sourcing;
  }

  override async find({ sort, limit = Infinity, offset = 0, ...selection }: Query<JsonObject> = {}): Promise<
    JsonObject[]
  > {
    const { transaction } = this.sourcing;
    const [where, order] = [await this.selected(selection), toOrder(this.model, sort)];
    const select = (most: number, skipped = offset): Promise<Row[]> =>
      transaction.select(this.table, { where, order, limit: most, offset: skipped });
    let rows = await select(Math.min(limit, LIST_LIMIT + 1));
    if (rows.length > LIST_LIMIT) {
      await this.context.beforeLongRead?.();
      if (limit > MOST_READ && (await select(1, offset + MOST_READ)).length > 0) {
        const message = `This would read over ${inFigures(MOST_READ)} records of "${this.table}" at once. Narrow them with a filter.`;
        throw new ApiError(400, 'tooManyToRead', message, { limit: MOST_READ });
      }
      rows = await select(limit);
    }
    return rows.map((row) => this.shown(row));
  }

  override async page(
    { q: search, sort, limit = Infinity, offset = 0 }: ListQuery,
    { where, sort: fallback }: Query<JsonObject> = {},
  ): Promise<Page<JsonObject>> {
    const sorts = [sort, fallback].join();
    if (limit > LIST_LIMIT) {
      const items = await this.find({ where, search, sort: sorts, limit, offset });
      if (offset === 0 && items.length < limit) return { items, total: items.length };
      return { items, total: await this.count({ where, search }) };
    }
    const place = await this.place();
    const query = {
      where: await this.selected({ where, search }),
      order: toOrder(this.model, sorts),
      limit,
      offset,
    };
    const page = await place.session.page(
      place.table,
      await this.sourcing.transaction.sourceQuery(place, query),
    );
    if (this.model !== place.model)
      return { ...page, items: page.items.map((record) => this.shown(toRow(place.model, record))) };
    // With no field to hide, the records need no copy.
    for (const record of page.items) record.version = versionOf(record);
    return page;
  }

  /** The source gives the id. */
  override async insert(draft: JsonObject): Promise<JsonObject> {
    this.assertAble('create');
    return super.insert({ ...draft, id: undefined });
  }

  override async remove(id: Id, version?: number): Promise<void> {
    const { context, name } = this;
    const row = await this.liveRow(id, version, 'remove');
    await assertPermitted(context, name, 'remove', row);
    await (await import('../removeRow')).removeRow({ context, name, row }).catch(async (error: unknown) => {
      throw await withUsers(error, () => this.removalEffects([id]), context.plugin.id);
    });
    this.sourcing.forget(context, name, row);
  }

  override async restore(): Promise<never> {
    throw new ApiError(409, 'permanent', `A ${this.name} is deleted for good, and cannot be brought back.`);
  }

  override async removalEffects(ids: Id[]): Promise<RemovalEffect[]> {
    const found = await this.find({ where: { id: { in: ids } }, permits: 'remove', limit: LIST_LIMIT });
    return removalEffects(
      this.context,
      await this.place(),
      found.map(({ id }) => id as string),
    );
  }

  override async isCostly(): Promise<boolean> {
    const { session, table } = await this.place();
    return session.isCostly(table);
  }

  /** The version is of what the caller sees. One of the whole row would let them guess a hidden value. */
  protected override shown(row: Row): JsonObject {
    const record = super.shown(row);
    if (this.model !== modelOf(this.context, this.name)) record.version = versionOf(record);
    return record;
  }

  protected override async storedId(id: Id): Promise<string> {
    return String(id);
  }

  /** By the same condition as a list, so that the two agree whatever the source's collation. */
  protected override async reachableRow(id: Id, use?: 'update' | 'remove'): Promise<Row> {
    const { transaction } = this.sourcing;
    const visible = visibleRows(this.context, this.name);
    let row: Row | undefined;
    if (use) {
      this.assertAble(use);
      const place = await this.place();
      const record = await place.session.lock(
        place.table,
        String(id),
        await transaction.sourceCondition(place, visible),
      );
      row = record && toRow(place.model, record);
    } else
      [row] = await transaction.select(this.table, {
        where: all(equals('$id', String(id)), visible),
        limit: 1,
      });
    if (row?.id !== String(id)) throw notFound(this.name, id);
    return row;
  }

  protected override async write(_owner: string, fields: JsonObject, before?: Row): Promise<Row> {
    const { context, name } = this;
    return writeSourceRow(context, name, await this.place(), fields, before, async (row) => {
      // The id may be that of a row which the source deleted by itself, and whose comments and history are still here.
      this.sourcing.forget(context, name, row);
      const { childrenOf, isLive } = await import('../family');
      for (const child of await childrenOf({ context, name, row }, isLive))
        await (await import('../removeRow')).removeRow(child);
    });
  }

  /** The rules say so too, but code may pass those. */
  private assertAble(operation: 'create' | 'update' | 'remove'): void {
    const { token } = this.context.user ?? {};
    // A write to a source goes past the transaction that would refuse it.
    if (token?.readOnly) throw tokenRefusal('readOnlyToken', token);
    if (!(this.model.origin as SourceTable).can[operation])
      throw new ApiError(
        403,
        'readOnlySource',
        `The source of "${this.table}" is not set up to ${operation} records.`,
      );
  }

  private place(): Promise<Place> {
    return this.sourcing.transaction.placeOf(this.table) as Promise<Place>;
  }
}
