import type { JsonObject } from '../manifest/json';
import type { Group, Grouping, Scalar } from '../api/Store';

/** A record as drivers keep it. Its key is its owner and its id. */
export interface Row {
  /** The user, for private records; else "". */
  owner: string;
  id: string;
  version: number;
  /** Microseconds since 1970, rising with each insert. */
  created: number;
  data: JsonObject;
  /** Derived: the folded text of the model's search fields, and the key that each of them sorts by. */
  text: string;
  sortKeys: Record<string, string | number>;
  removedAt?: number;
  /** The record whose removal hid this one. */
  removedWith?: string;
}

/** A dotted path through the objects of `data`, or $owner, $id, $created, $removedAt, $removedWith or $sortKeys.<field>. */
export type Field = string;

/** A comparison is false unless the field holds a value of the same type, and "ne" is whatever "eq" is not. */
export type Condition =
  | { op: 'and' | 'or'; of: Condition[] }
  | { op: 'eq' | 'ne' | 'gt' | 'gte' | 'lt' | 'lte' | 'contains'; field: Field; value: Scalar }
  | { op: 'in'; field: Field; values: Scalar[] }
  | { op: 'null' | 'notNull'; field: Field }
  /** A source has no folded text, so it gets the word as it was typed, and the fields to look in. */
  | { op: 'text'; word: string; fields?: string[] }
  /** The field is the id of one of the rows that `where` selects in another table. */
  | { op: 'within'; field: Field; table: string; where: Condition };

/** Booleans come before numbers, and numbers before text, by code point. All else is last in both directions. */
export interface Order {
  field: Field;
  descending: boolean;
}

export interface RowQuery {
  where: Condition;
  order?: Order[];
  limit?: number;
  offset?: number;
  /** Holds the rows until the transaction ends. One that another holds is passed over, or waited for. */
  lock?: 'skip' | 'wait';
}

/** Rows are values: neither side changes one that it has handed over. */
export interface Transaction {
  get(table: string, owner: string, id: string): Promise<Row | undefined>;
  select(table: string, query: RowQuery): Promise<Row[]>;
  count(table: string, where: Condition): Promise<number>;
  aggregate(table: string, query: Grouping & { where: Condition }): Promise<Group[]>;
  put(table: string, row: Row): Promise<void>;
  delete(table: string, owner: string, id: string): Promise<void>;
  /** With `piece`, only that one of the pieces in which the driver keeps them. The first may be the whole. */
  getBytes(id: string, piece?: number): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** Without bytes, deletes them. */
  putBytes(id: string, bytes: Uint8Array<ArrayBuffer> | undefined): Promise<void>;
}

export interface TransactionOptions {
  /** Marks migrations and seeds, which no user asked for. */
  setup?: boolean;
  /** The work is not likely to write, so a driver may start it the cheap way, and start again if it does. */
  mostlyReads?: boolean;
  /** The work locks the rows that it rests on, so a driver need not keep it apart from others in any other way. */
  locksRows?: boolean;
}

export interface Driver {
  /** Runs the work as if nothing else ran, and resolves once its writes are stored. It may run it several times. */
  transaction<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    options?: TransactionOptions,
  ): Promise<Result>;
  /** One row as it is now, where that can cost less than a transaction of its own. */
  get?: Transaction['get'];
}

/** Flat, so that no driver walks through groups that say nothing. */
export function all(...conditions: Condition[]): Condition {
  const of: Condition[] = [];
  for (const condition of conditions)
    for (const test of condition.op === 'and' ? condition.of : [condition]) of.push(test);
  return { op: 'and', of };
}
export const any = (...conditions: Condition[]): Condition =>
  conditions.length === 1 ? (conditions[0] as Condition) : { op: 'or', of: conditions };
export const equals = (field: Field, value: Scalar): Condition => ({ op: 'eq', field, value });

/** The other tables that it looks into. */
export function tablesIn(where: Condition, found: string[] = []): string[] {
  if ('of' in where) for (const inner of where.of) tablesIn(inner, found);
  else if (where.op === 'within') {
    found.push(where.table);
    tablesIn(where.where, found);
  }
  return found;
}

/** A row of the store's own tables, which are neither searched nor versioned. */
export function plainRow(owner: string, id: string, data: object): Row {
  return { owner, id, version: 1, created: 0, data: data as JsonObject, text: '', sortKeys: {} };
}
