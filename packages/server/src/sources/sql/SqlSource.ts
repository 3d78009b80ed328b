import {
  ApiError,
  type ResolvedSource,
  type Source,
  type SourceSession,
  type SourceTable,
} from '@dashloom/core/internal/server';
import tarn from 'tarn';
import { bindTable, changed, type BoundTable } from './bindTable';
import type { DatabaseSchema } from './DatabaseSchema';
import type { Dialect, Query } from './Dialect';
import { Link, Unanswered } from './Link';
import { Pool } from './Pool';
import { SqlSession, type Database, type Reading, type Report } from './SqlSession';

/** How long a schema, and a table's size, are taken to hold. A new value of an enum shows in no error. */
const SCHEMA_AGE = 60_000;
const SIZE_AGE = 60_000;
const REPORT_INTERVAL = 60_000;

/** A company's own database. It keeps what the database says of its tables, and reads that again when it proves stale. */
export class SqlSource implements Source, Database {
  readonly dialect: Dialect;
  private readonly entry: ResolvedSource;
  private readonly pool: Pool;
  private reading: { at: number; result: Promise<Reading> } | undefined;
  private readonly sizes = new Map<string, { at: number; size: number }>();
  private readonly reportedAt = new Map<string, number>();

  constructor(dialect: Dialect, entry: ResolvedSource) {
    this.dialect = dialect;
    this.entry = entry;
    this.pool = new Pool(dialect, entry.timeLimit);
  }

  begin({ report }: { report: Report }): SourceSession {
    return new SqlSession(this, new Link(this.pool), report);
  }

  read(maxAge = Infinity): Promise<Reading> {
    const last = this.reading;
    const age = performance.now() - (last?.at ?? -Infinity);
    if (last && age < Math.min(maxAge, SCHEMA_AGE)) return last.result;
    const result = this.pool.readSchema(this.entry.schema).then((schema) => this.toReading(schema));
    // No call waits for a reading that is only due by the clock.
    const isWaitedFor = !last || age >= maxAge;
    const reading = (this.reading = { at: performance.now(), result: isWaitedFor ? result : last.result });
    result.then(
      () => (reading.result = result),
      () => this.reading === reading && (this.reading = undefined),
    );
    return reading.result;
  }

  async sizeOf(query: Query, { name }: DatabaseSchema, { table }: BoundTable): Promise<number> {
    const known = this.sizes.get(table.name);
    if (known && performance.now() - known.at < SIZE_AGE) return known.size;
    const size = await this.dialect.estimate(query, name, table.name);
    this.sizes.set(table.name, { at: performance.now(), size });
    return size;
  }

  /** Users are told what kind of failure it is. Only the log has the database's name and words. */
  failureOf(error: unknown, report: Report, isCommit = false): ApiError {
    if (error instanceof ApiError) return error;
    const { dialect, entry } = this;
    const isSlow = error instanceof Unanswered && dialect.isTimedByUs;
    const { kind, reason } = dialect.diagnose(error);
    if (performance.now() - (this.reportedAt.get(reason) ?? -Infinity) > REPORT_INTERVAL) {
      if (this.reportedAt.size > 100) this.reportedAt.clear();
      this.reportedAt.set(reason, performance.now());
      report(`The source ${dialect.label} failed: ${reason}.`, error);
    }
    if (isCommit && (isSlow || kind === 'away'))
      return new ApiError(
        503,
        'sourceUnsure',
        'The database went away, and the change may or may not have been stored.',
      );
    if (isSlow || kind === 'slow') {
      const message = `The database took more than ${entry.timeLimit} seconds, so it was stopped.`;
      return new ApiError(503, 'sourceSlow', message, { limit: entry.timeLimit });
    }
    if (error instanceof tarn.TimeoutError || kind === 'busy')
      return new ApiError(503, 'sourceBusy', 'The database is busy. Try again shortly.');
    if (kind === 'away')
      return new ApiError(503, 'sourceAway', 'The database that holds these records cannot be reached.');
    if (kind === 'denied')
      return new ApiError(403, 'sourceDenied', 'The database does not allow Dashloom to do this.');
    if (kind === 'changed') return changed('A table has changed in the database.');
    return new ApiError(502, 'sourceFailed', "The database could not answer. The server's log says why.");
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private toReading(schema: DatabaseSchema): Reading {
    const tables = new WeakMap<SourceTable, BoundTable>();
    return {
      schema,
      bind: (origin) => {
        if (!tables.has(origin)) tables.set(origin, bindTable(this.dialect, schema, origin));
        return tables.get(origin) as BoundTable;
      },
    };
  }
}
