import { ApiError } from '../../api/ApiError';
import { inFigures, LIST_LIMIT } from '../../api/listLimit';
import type { Model } from '../../api/PluginCode';
import type { Group, Grouping, Scalar } from '../../api/Store';
import type { SourceTable } from '../../manifest/ResolvedSource';
import { all, equals, type Condition, type Row, type RowQuery, type Transaction } from '../Driver';
import type { SourceCondition, SourceQuery, SourceRecord, SourceSession } from './Source';
import { toRow } from './sourceRows';
import { toSourceCondition, toSourceOrder } from './toSourceQuery';

/** The most records that a call may hold in memory at once, as an export or an import does. */
export const MOST_READ = 100_000;

export interface Place {
  model: Model;
  table: SourceTable;
  session: SourceSession;
}

type Within = Extract<Condition, { op: 'within' }>;

const followsLink = (condition: Condition): boolean =>
  'of' in condition ? condition.of.some(followsLink) : condition.op === 'within';

function fewEnough<Item>(items: Item[], { field }: Within): Item[] {
  if (items.length <= LIST_LIMIT) return items;
  const message = `A filter through "${field}" joins two databases, which it can do for at most ${inFigures(LIST_LIMIT)} records.`;
  throw new ApiError(400, 'badFilter', message);
}

/** Sends each query to where its table is, so that rules, links and history work alike on all records. */
export class SourcedTransaction implements Transaction {
  readonly getBytes: Transaction['getBytes'];
  readonly putBytes: Transaction['putBytes'];
  /** There is none for a table of our own. */
  readonly placeOf: (table: string) => Promise<Place | undefined> | undefined;
  private readonly own: Transaction;

  constructor(own: Transaction, placeOf: SourcedTransaction['placeOf']) {
    this.own = own;
    this.placeOf = placeOf;
    this.getBytes = (id, piece) => own.getBytes(id, piece);
    this.putBytes = (id, bytes) => own.putBytes(id, bytes);
  }

  async get(table: string, owner: string, id: string): Promise<Row | undefined> {
    if (!(await this.placeOf(table))) return this.own.get(table, owner, id);
    return (await this.select(table, { where: equals('$id', id), limit: 1 }))[0];
  }

  async select(table: string, query: RowQuery): Promise<Row[]> {
    const place = await this.placeOf(table);
    if (!place)
      return this.own.select(table, { ...query, where: await this.ownCondition(table, query.where) });
    const records = await place.session.select(place.table, await this.sourceQuery(place, query));
    return records.map((record) => toRow(place.model, record));
  }

  async count(table: string, where: Condition): Promise<number> {
    const place = await this.placeOf(table);
    return place
      ? place.session.count(place.table, await this.sourceCondition(place, where))
      : this.own.count(table, await this.ownCondition(table, where));
  }

  async aggregate(table: string, query: Grouping & { where: Condition }): Promise<Group[]> {
    const place = await this.placeOf(table);
    return place
      ? place.session.aggregate(place.table, {
          ...query,
          where: await this.sourceCondition(place, query.where),
        })
      : this.own.aggregate(table, { ...query, where: await this.ownCondition(table, query.where) });
  }

  /** A source has nowhere to hide a row, so marking one as removed deletes it. */
  async put(table: string, row: Row): Promise<void> {
    const place = await this.placeOf(table);
    if (!place) return this.own.put(table, row);
    if (row.removedAt === undefined) throw new Error(`A row of "${table}" cannot be overwritten whole.`);
    return place.session.remove(place.table, row.data as SourceRecord);
  }

  async delete(table: string, owner: string, id: string): Promise<void> {
    if (await this.placeOf(table)) throw new Error(`The rows of "${table}" are not ours to sweep away.`);
    return this.own.delete(table, owner, id);
  }

  async sourceQuery(
    place: Place,
    { where, order, limit = Infinity, offset = 0 }: RowQuery,
  ): Promise<SourceQuery> {
    return {
      where: await this.sourceCondition(place, where),
      order: toSourceOrder(order),
      limit: Math.min(limit, MOST_READ + 1),
      offset,
    };
  }

  sourceCondition(place: Place, condition: Condition): Promise<SourceCondition> {
    return toSourceCondition(condition, async (within) => {
      const { field, table, where } = within;
      const other = await this.placeOf(table);
      if (other?.session === place.session && other.table.can.filter === true)
        return { op: 'within', field, table: other.table, where: await this.sourceCondition(other, where) };
      const rows = fewEnough(await this.select(table, { where, limit: LIST_LIMIT + 1 }), within);
      return { op: 'in', field, values: rows.map(({ data }) => data.id as Scalar) };
    });
  }

  /** A source may have millions of rows, so it is asked only about those that our own rows point at. */
  private async ownCondition(table: string, condition: Condition, among = all()): Promise<Condition> {
    if (!followsLink(condition)) return condition;
    if ('of' in condition) {
      const plain = condition.op === 'and' ? condition.of.filter((inner) => !followsLink(inner)) : [];
      const of: Condition[] = [];
      for (const inner of condition.of) of.push(await this.ownCondition(table, inner, all(among, ...plain)));
      return { op: condition.op, of };
    }
    const within = condition as Within;
    const { field, table: target, where } = within;
    if (!(await this.placeOf(target))) return { ...within, where: await this.ownCondition(target, where) };
    const groups = await this.own.aggregate(table, { where: among, groupBy: field });
    const held = fewEnough(groups, within).flatMap(({ group }) => group ?? []);
    const rows = await this.select(target, { where: all(where, { op: 'in', field: '$id', values: held }) });
    return { op: 'in', field, values: rows.map(({ id }) => id) };
  }
}
