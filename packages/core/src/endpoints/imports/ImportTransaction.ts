import type { Group, Grouping } from '../../api/Store';
import {
  equals,
  tablesIn,
  type Condition,
  type Row,
  type RowQuery,
  type Transaction,
} from '../../store/Driver';

/** By then the import is known to ask for many new ids in this table. */
const MISSES_BEFORE_LISTING = 20;

/** One owner's part of a table. */
interface Part {
  misses: number;
  /** Every id that it may hold, once those are known. */
  ids?: Set<string>;
  held: Map<string, Row>;
}

/** Spares an import the statements that it would send for each record. */
export class ImportTransaction implements Transaction {
  readonly getBytes: Transaction['getBytes'];
  readonly putBytes: Transaction['putBytes'];
  private readonly inner: Transaction;
  private readonly size: number;
  private readonly holdsWrites: boolean;
  private readonly parts = new Map<string, Map<string, Part>>();

  /** `holdsWrites` is for work that will be taken back: a row reaches the driver only once a query might find it. */
  constructor(inner: Transaction, { size, holdsWrites }: { size: number; holdsWrites: boolean }) {
    this.inner = inner;
    this.size = size;
    this.holdsWrites = holdsWrites;
    this.getBytes = (id, piece) => inner.getBytes(id, piece);
    this.putBytes = (id, bytes) => inner.putBytes(id, bytes);
  }

  async get(table: string, owner: string, id: string): Promise<Row | undefined> {
    const part = this.partOf(table, owner);
    if (part.held.has(id) || part.ids?.has(id) === false) return part.held.get(id);
    const row = await this.inner.get(table, owner, id);
    if (!row && ++part.misses === MISSES_BEFORE_LISTING) {
      // A table with fewer rows than the import has records is read sooner than it is asked about each.
      const rows = await this.select(table, { where: equals('$owner', owner), limit: this.size });
      if (rows.length < this.size) part.ids = new Set(rows.map((each) => each.id));
    }
    return row;
  }

  async select(table: string, query: RowQuery): Promise<Row[]> {
    await this.release(table, query.where);
    return this.inner.select(table, query);
  }

  async count(table: string, where: Condition): Promise<number> {
    await this.release(table, where);
    return this.inner.count(table, where);
  }

  async aggregate(table: string, query: Grouping & { where: Condition }): Promise<Group[]> {
    await this.release(table, query.where);
    return this.inner.aggregate(table, query);
  }

  async put(table: string, row: Row): Promise<void> {
    const { ids, held } = this.partOf(table, row.owner);
    ids?.add(row.id);
    if (this.holdsWrites) held.set(row.id, row);
    else await this.inner.put(table, row);
  }

  delete(table: string, owner: string, id: string): Promise<void> {
    this.partOf(table, owner).held.delete(id);
    return this.inner.delete(table, owner, id);
  }

  private partOf(table: string, owner: string): Part {
    const byOwner = this.parts.get(table) ?? new Map<string, Part>();
    const part = byOwner.get(owner) ?? { misses: 0, held: new Map() };
    this.parts.set(table, byOwner.set(owner, part));
    return part;
  }

  private async release(table: string, where: Condition): Promise<void> {
    for (const name of [table, ...tablesIn(where)]) {
      for (const { held } of this.parts.get(name)?.values() ?? []) {
        for (const row of held.values()) await this.inner.put(name, row);
        held.clear();
      }
    }
  }
}
