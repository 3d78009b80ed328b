import type { CompiledQuery } from 'kysely';
import { sqlNameOf } from '../names';

const QUICK = 5;
/** No query of a table this small takes long. */
const FEW_ROWS = 1000;

/**
 * Says which reads may run on the main thread. Handing one to another thread takes longer than most of them do, and
 * a statement that has started cannot be interrupted.
 */
export class QuickReads {
  private readonly quick = new WeakSet<CompiledQuery>();

  /** A query that recurs, with the same values, is the same object. */
  note(query: CompiledQuery, milliseconds: number): void {
    if (milliseconds < QUICK) this.quick.add(query);
    else this.quick.delete(query);
  }

  includes(query: CompiledQuery, tables: string[], read: (text: string) => unknown[]): boolean {
    const isSmall = (table: string): boolean =>
      read(`select 1 from "${sqlNameOf(table)}" limit 1 offset ${FEW_ROWS}`).length === 0;
    return this.quick.has(query) || tables.every(isSmall);
  }
}
