import { sqlNameOf } from '../names';
import type { Statement } from '../Sql';

const QUICK = 5;
/** A busy machine makes any one run slow. */
const SLOW_RUNS = 3;
/** No query of a table this small takes long. */
const FEW_ROWS = 1000;

/**
 * Says which reads may run on the main thread. Handing one to another thread takes longer than most of them do, and
 * a statement that has started cannot be interrupted.
 */
export class QuickReads {
  /** For each query that has been quick, how many slow runs in a row it is still allowed. */
  private credit = new WeakMap<Statement, number>();
  private writes = 0;

  /** What was quick before an import says nothing of the tables after it. */
  noteWrites(count: number): void {
    this.writes += count;
    if (this.writes >= FEW_ROWS) this.forget();
  }

  forget(): void {
    this.writes = 0;
    this.credit = new WeakMap();
  }

  /** A query that recurs, with the same values, is the same object. */
  note(query: Statement, milliseconds: number): void {
    this.credit.set(query, milliseconds < QUICK ? SLOW_RUNS : (this.credit.get(query) ?? 0) - 1);
  }

  includes(query: Statement, tables: string[], read: (text: string) => unknown[]): boolean {
    const isSmall = (table: string): boolean =>
      read(`select 1 from "${sqlNameOf(table)}" limit 1 offset ${FEW_ROWS}`).length === 0;
    return (this.credit.get(query) ?? 0) > 0 || tables.every(isSmall);
  }
}
