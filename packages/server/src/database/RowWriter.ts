import type { Row } from '@dashloom/core/internal/server';
import { escapeText } from './encoding';
import { sql } from './kysely';
import { tableRef } from './names';
import type { Session } from './Session';
import type { Sql } from './Sql';
import { hasKey, insertValues, overwriteRow, valuesOf } from './storedRows';

/** So many rows in one statement take SQLite half the time, and PostgreSQL one round trip. */
const BATCH = 50;

const keyOf = (owner: string, id: string): string => `${owner.length} ${owner}${id}`;

export class RowWriter {
  /** How often it has written to each table. */
  readonly counts = new Map<string, number>();
  private readonly session: Session;
  /** By table and key. PostgreSQL refuses a statement that writes one row twice. */
  private readonly held = new Map<string, Map<string, unknown[]>>();
  private mayHold = false;

  constructor(session: Session) {
    this.session = session;
  }

  /** Once the work has written many rows to a table, the rest wait until they fill a batch, are released, or it ends. */
  async inBatches<Result>(work: () => Promise<Result>): Promise<Result> {
    this.mayHold = true;
    const result = await work().finally(() => (this.mayHold = false));
    for (const table of this.held.keys()) this.release(table);
    return result;
  }

  async put(table: string, row: Row): Promise<void> {
    const values = valuesOf(row);
    if (this.count(table) <= BATCH || !this.mayHold) return this.send(table, [values]);
    const rows = this.held.get(table) ?? new Map<string, unknown[]>();
    this.held.set(table, rows.set(keyOf(row.owner, row.id), values));
    if (rows.size < BATCH) return;
    this.held.delete(table);
    return this.send(table, [...rows.values()]);
  }

  delete(table: string, owner: string, id: string): Promise<void> {
    this.count(table);
    this.held.get(table)?.delete(keyOf(owner, id));
    const write = (): Sql => sql`delete from ${tableRef(table)} where ${hasKey(owner, id)}`;
    return this.session.write(
      this.session.recurring(`delete ${table}`, write, [escapeText(owner), escapeText(id)]),
    );
  }

  holds(table: string, owner: string, id: string): boolean {
    return !!this.held.get(table)?.has(keyOf(owner, id));
  }

  /** Sends what is held of a table, ahead of any later statement. */
  release(table: string): void {
    // The session keeps a failure, and fails all that follows with it.
    for (const values of this.held.get(table)?.values() ?? [])
      this.send(table, [values]).catch(() => undefined);
    this.held.delete(table);
  }

  private count(table: string): number {
    const count = (this.counts.get(table) ?? 0) + 1;
    this.counts.set(table, count);
    return count;
  }

  private send(table: string, rows: unknown[][]): Promise<void> {
    const write = (): Sql => sql`${insertValues(tableRef(table), rows)} ${overwriteRow}`;
    return this.session.write(this.session.recurring(`put ${rows.length} ${table}`, write, rows.flat()));
  }
}
