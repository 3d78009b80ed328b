import type { Connections } from './Connections';
import type { Announcement, ChangeListener } from './Database';
import type { Session } from './Session';
import type { Sql, Statement } from './Sql';
import type { Syntax } from './Syntax';

/**
 * `shared` runs beside others and may conflict. `alone` waits until it cannot. `layout` is alone too, even before
 * any table exists. `snapshot` only reads, and holds nobody up. `reading` starts again as `shared` at its first write,
 * and as `scanning` at a read that would hold up the thread. `locking` rests on the rows that it locks, and so
 * conflicts with nothing else.
 */
export type Mode = 'reading' | 'scanning' | 'shared' | 'locking' | 'alone' | 'layout' | 'snapshot';

/**
 * What an error of the driver means. After a `conflict` a new try may work, and after `crowded` one that runs alone.
 * `away` may be true of one connection only, and `silent` is true of them all. `full` is said of the disk.
 */
export type Diagnosis = 'conflict' | 'crowded' | 'away' | 'silent' | 'full';

/** What lets a search pass over the rows that cannot hold its words. A search is right without it. */
export interface WordIndex {
  /** At a start. Gives what each of these tables is to have among its indexes. */
  layOut(session: Session, tables: string[]): Promise<Sql[]>;
  /** Where writes do not update it themselves: takes in some of them, and says whether any are left. */
  catchUp?(session: Session, table: string): Promise<boolean>;
  /** Where the planner cannot use it: what follows the table's name to read only the likely rows, up to its "and". */
  narrow?(session: Session, table: string, words: string[]): Promise<Sql | 'behind' | undefined>;
}

export interface Engine {
  label: string;
  syntax: Syntax;
  compile(statement: Sql): Statement;
  connectionsFor(mode: Mode): Connections;
  begin: Record<Mode, string>;
  words: WordIndex;
  /** Where the planner keeps statistics: brings a table's up to date. */
  analyze?(table: string): Sql;
  /** How often a transaction is tried beside others before it runs alone. */
  sharedAttempts: number;
  /** Hears how many rows each transaction has written. */
  noteWrites?(count: number): void;
  diagnose(error: unknown): Diagnosis | undefined;
  /** Where the disk can be seen from here. */
  isDiskFull?(): boolean;
  /** Tells the other instances. */
  broadcast(announcement: Announcement): void;
  /** Hears from the other instances. Called once. */
  subscribe(listener: ChangeListener): Promise<void>;
  close(): Promise<void>;
}
