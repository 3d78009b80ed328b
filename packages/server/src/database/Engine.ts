import type { RawBuilder } from 'kysely';
import type { Connections } from './Connections';
import type { Announcement, ChangeListener } from './Database';

export type Sql = RawBuilder<unknown>;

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
  /** Selects the `name` of every table and index. */
  objectNames: Sql;
  /** Whether triggers keep each owner's count of records. */
  keepsTallies: boolean;
}

/**
 * `shared` runs beside others and may conflict. `alone` waits until it cannot. `layout` is alone too, even before
 * any table exists. `snapshot` only reads, and holds nobody up.
 */
export type Mode = 'shared' | 'alone' | 'layout' | 'snapshot';

export interface Engine {
  label: string;
  connections: Connections;
  syntax: Syntax;
  begin: Record<Mode, string>;
  /** How often a transaction is tried beside others before it runs alone. */
  sharedAttempts: number;
  /** What an error of the driver means: that nothing was stored and a new try may work, or that the database is away. */
  diagnose(error: unknown): 'conflict' | 'away' | undefined;
  /** Tells the other instances. */
  broadcast(announcement: Announcement): void;
  /** Hears from the other instances. Called once. */
  subscribe(listener: ChangeListener): Promise<void>;
  close(): Promise<void>;
}
