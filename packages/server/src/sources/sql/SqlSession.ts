import {
  ApiError,
  type Confirm,
  type Group,
  type Grouping,
  type JsonObject,
  type Page,
  type SourceCondition,
  type SourceEffect,
  type SourceQuery,
  type SourceRecord,
  type SourceSession,
  type SourceTable,
} from '@dashloom/core/internal/server';
import { ALIAS, changed, type BoundTable } from './bindTable';
import type { DatabaseSchema } from './DatabaseSchema';
import type { Dialect, Query } from './Dialect';
import { groupRows } from './groupRows';
import type { Link } from './Link';
import { countRows, isAlways, selectRows, type Use } from './readRows';
import { refusalOf } from './refusalOf';
import { removalEffects } from './removalEffects';
import { assertWritable, deleteRow, insertRow, updateRow } from './writeRows';

/** From this many rows, a whole table's total is an estimate. */
const LARGE = 50_000;
/** In milliseconds: a reading of the schema that is younger is not made again. */
const FRESH = 1000;

export interface Reading {
  schema: DatabaseSchema;
  /** Throws where the table no longer fits the model. */
  bind: (table: SourceTable) => BoundTable;
}

export type Report = (message: string, error: unknown) => void;

export interface Database {
  dialect: Dialect;
  read(maxAge?: number): Promise<Reading>;
  sizeOf(query: Query, schema: DatabaseSchema, table: BoundTable): Promise<number>;
  failureOf(error: unknown, report: Report, isCommit?: boolean): ApiError;
}

type Work<Result> = (use: Use, schema: DatabaseSchema) => Promise<Result>;

export class SqlSession implements SourceSession {
  private readonly database: Database;
  private readonly link: Link;
  private readonly report: Report;
  /** A call that spans many tables need not find out for each that the database is away. */
  private absence: ApiError | undefined;
  private readonly written = new Set<BoundTable>();

  constructor(database: Database, link: Link, report: Report) {
    this.database = database;
    this.link = link;
    this.report = report;
  }

  get isWriting(): boolean {
    return this.link.isWriting;
  }

  select(table: SourceTable, query: SourceQuery): Promise<SourceRecord[]> {
    return this.on(table, (use) => selectRows(use, query));
  }

  page(table: SourceTable, query: SourceQuery): Promise<Page<SourceRecord>> {
    const { where, limit, offset } = query;
    return this.on(table, async (use, schema) => {
      const items = await selectRows(use, query);
      const seen = offset + items.length;
      const isShort = items.length < limit;
      if (isShort && (items.length > 0 || offset === 0)) return { items, total: seen };
      const isWhole = isAlways(where) && !isShort && !use.bound.table.isView;
      const size = isWhole ? await this.database.sizeOf(this.link.query, schema, use.bound) : 0;
      return size >= LARGE
        ? { items, total: Math.max(size, seen + 1), totalIs: 'estimate' }
        : { items, total: await countRows(use, where) };
    });
  }

  count(table: SourceTable, where: SourceCondition): Promise<number> {
    return this.on(table, (use) => countRows(use, where));
  }

  aggregate(table: SourceTable, query: Grouping & { where: SourceCondition }): Promise<Group[]> {
    return this.on(table, (use) => groupRows(use, query));
  }

  lock(table: SourceTable, id: string, among: SourceCondition): Promise<SourceRecord | undefined> {
    return this.on(table, async (use) => {
      assertWritable(use);
      await this.link.startWriting();
      const isIt = { op: 'eq', field: 'id', value: id } as const;
      const [record, twin] = await selectRows(use, { where: isIt, order: [], limit: 2, offset: 0 }, true);
      if (twin) throw changed(`Two rows of "${table.name}" have one key, so neither can be written.`);
      return record && (isAlways(among) || (await countRows(use, { op: 'and', of: [isIt, among] })) > 0)
        ? record
        : undefined;
    });
  }

  insert(table: SourceTable, values: JsonObject, confirm: Confirm): Promise<SourceRecord> {
    return this.write(table, (use) => insertRow(use, values), confirm);
  }

  update(
    table: SourceTable,
    before: SourceRecord,
    changes: JsonObject,
    confirm: Confirm,
  ): Promise<SourceRecord> {
    return this.write(table, (use) => updateRow(use, before, changes), confirm);
  }

  remove(table: SourceTable, before: SourceRecord): Promise<void> {
    return this.write(table, (use) => deleteRow(use, before));
  }

  removalEffects(table: SourceTable, ids: string[]): Promise<SourceEffect[]> {
    // A cascade that was added since the start must not go unsaid.
    return this.on(table, (use, schema) => removalEffects(use, schema, ids), FRESH);
  }

  isCostly(table: SourceTable): Promise<boolean> {
    return this.on(
      table,
      async ({ bound }, schema) =>
        bound.table.isView || (await this.database.sizeOf(this.link.query, schema, bound)) >= LARGE,
    );
  }

  async end(commits: boolean): Promise<void> {
    const { database, link } = this;
    const isCommit = link.canCommit;
    await link.end(commits).catch((error: unknown) => {
      // A deferred constraint is only checked now.
      const fault = database.dialect.diagnose(error);
      const bound = [...this.written].find(({ table }) =>
        Object.hasOwn(table.constraints, fault.constraint ?? ''),
      );
      throw refusalOf(fault, bound) ?? database.failureOf(error, this.report, isCommit);
    });
  }

  private write<Result>(
    table: SourceTable,
    work: (use: Use) => Promise<Result>,
    confirm?: (result: Result) => Promise<void>,
  ): Promise<Result> {
    return this.on(table, (use) => {
      assertWritable(use);
      if (confirm) this.written.add(use.bound);
      return this.link.atomically(async () => {
        const result = await work(use);
        await confirm?.(result);
        return result;
      });
    });
  }

  /** Where the table seems to have changed, the schema is read again, which names what has gone or mends the fault. */
  private async on<Result>(table: SourceTable, work: Work<Result>, maxAge?: number): Promise<Result> {
    const { database, link } = this;
    const { dialect } = database;
    if (this.absence) throw this.absence;
    try {
      const { schema, bind } = await database.read(maxAge);
      return await work({ dialect, bind, bound: bind(table), alias: ALIAS, link }, schema);
    } catch (error) {
      const isOurs = error instanceof ApiError;
      const isStale = isOurs ? error.code === 'sourceChanged' : dialect.diagnose(error).kind === 'changed';
      if (isStale && maxAge === undefined) return this.on(table, work, isOurs ? FRESH : 0);
      const failure = database.failureOf(error, this.report);
      if (failure.code === 'sourceAway') this.absence = failure;
      throw failure;
    }
  }
}
