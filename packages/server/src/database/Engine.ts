import type { Connections } from './Connections';
import type { Announcement, ChangeListener } from './Database';
import type { Sql } from './Sql';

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
  /** Selects the `name` of every table and index. */
  objectNames: Sql;
  /** Whether an index of expressions can answer a query without its rows being read. */
  coversExpressions: boolean;
  /** Whether triggers keep each owner's count of records. */
  keepsTallies: boolean;
}

/**
 * `shared` runs beside others and may conflict. `alone` waits until it cannot. `layout` is alone too, even before
 * any table exists. `snapshot` only reads, and holds nobody up. `reading` starts again as `shared` at its first write.
 * `locking` rests on the rows that it locks, and so conflicts with nothing else.
 */
export type Mode = 'reading' | 'shared' | 'locking' | 'alone' | 'layout' | 'snapshot';

/**
 * What an error of the driver means. After a `conflict` a new try may work, and after `crowded` one that runs alone.
 * `away` may be true of one connection only, and `silent` is true of them all. `full` is said of the disk.
 */
export type Diagnosis = 'conflict' | 'crowded' | 'away' | 'silent' | 'full';

export interface Engine {
  label: string;
  connections: Connections;
  /** Where there is one connection: opens another, for a reader that would hold it too long. */
  connectApart?(): Promise<Connections>;
  syntax: Syntax;
  /** Without `reading`, a `shared` transaction costs nothing more until it writes. */
  begin: Record<Exclude<Mode, 'reading' | 'locking'>, string> & Partial<Record<Mode, string>>;
  /** Where there is one connection: selects a value that changes when another process commits. */
  othersCommits?: Sql;
  /** How often a transaction is tried beside others before it runs alone. */
  sharedAttempts: number;
  diagnose(error: unknown): Diagnosis | undefined;
  /** Where the disk can be seen from here. */
  isDiskFull?(): boolean;
  /** Tells the other instances. */
  broadcast(announcement: Announcement): void;
  /** Hears from the other instances. Called once. */
  subscribe(listener: ChangeListener): Promise<void>;
  close(): Promise<void>;
}
