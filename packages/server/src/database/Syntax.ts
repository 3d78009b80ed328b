import type { Sql } from './Sql';

/** How a database notes each write, and tells which of them a snapshot has seen. */
export interface JournalSyntax {
  /** Defines `seq`, which rises with each entry, and whatever else `mark` needs. */
  ownColumns: Sql;
  /** The column that places an entry before or after a snapshot. */
  mark: Sql;
  /** The snapshot of this transaction, as a value. */
  position: Sql;
  isAfter(position: string): Sql;
  /** Has a table's writes noted, by triggers of which one has this name. */
  triggers(table: string, name: string): Sql[];
  /** Run once the journal's table is made, and at every start. */
  onCreate: Sql[];
  onStart: Sql[];
  /** Whether a lost connection may come back to an earlier state, as after a failover. */
  mayRewind: boolean;
}

/** Where the SQL of the two databases differs. */
export interface Syntax {
  /** Column types. Text compares by code point. */
  types: Record<'text' | 'json' | 'bytes', Sql>;
  /** The text at a path in the column `fields`. */
  extract(path: string[]): Sql;
  /** The lesser of two texts, or the second if the first is null. */
  atMost(text: Sql, limit: Sql): Sql;
  includes(text: Sql, part: string): Sql;
  /** Takes one parameter, however long the list. */
  isAmong(value: Sql, list: (string | number)[]): Sql;
  /** Says what share of a table passes a test, to a planner that has no statistics. */
  estimated(test: Sql, share: number): Sql;
  /** What ends a query that locks its rows. Where there is one writer at a time, nothing need be. */
  locks?: Record<'skip' | 'wait', Sql>;
  /** Selects the `name` of every table, index and trigger. */
  objectNames: Sql;
  /** Whether an index of expressions can answer a query without its rows being read. */
  coversExpressions: boolean;
  journal: JournalSyntax;
}
