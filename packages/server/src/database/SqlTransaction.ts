import {
  BoundedCache,
  type Condition,
  type Group,
  type Order,
  type Row,
  type RowQuery,
  type Transaction,
} from '@dashloom/core/internal/server';
import type { CompiledQuery as Statement } from 'kysely';
import { memoize } from 'es-toolkit/function/memoize';
import { conditionSql } from './conditionSql';
import { escapeText } from './encoding';
import type { Syntax } from './Engine';
import type { Sql } from './Sql';
import { columns, expressionsOf } from './expressions';
import { groupsIn } from './groupsIn';
import { forFigures } from './indexesOf';
import type { KeptFigures, Question } from './kept/KeptFigures';
import { CompiledQuery, sql } from './kysely';
import { BYTES_TABLE, tableRef } from './names';
import type { Session } from './Session';
import { insertRows, overwriteRow, rowColumns, toRow, valuesOf, type StoredRow } from './storedRows';
import { tallyFor } from './tallies';

const bytesTable = sql.id(BYTES_TABLE);

const hasKey = (owner: string, id: string): Sql =>
  sql`owner = ${escapeText(owner)} and id = ${escapeText(id)}`;

const asCount = (value: number): number => Math.min(Math.max(Math.trunc(value), 0), Number.MAX_SAFE_INTEGER);

function orderSql(syntax: Syntax, { field, descending }: Order): Sql {
  const direction = sql.raw(descending ? 'desc' : 'asc');
  const column = columns.get(field);
  // "nulls last" would keep an index from giving the order, so only the columns that can be null have it.
  if (column)
    return sql`${column.name} ${direction} ${sql.raw(field.startsWith('$removed') ? 'nulls last' : '')}`;
  const { head, descendingHead, whole } = expressionsOf(syntax, field);
  return sql`${descending ? descendingHead : head} ${direction}, ${whole} ${direction}`;
}

/** Kysely takes longer to write a statement than SQLite takes to find a row, so texts that recur are kept. */
const textsOf = memoize((_syntax: Syntax) => new BoundedCache<string>(1000));

export class SqlTransaction implements Transaction {
  private readonly session: Session;
  private readonly kept: KeptFigures | undefined;

  constructor(session: Session, kept?: KeptFigures) {
    this.session = session;
    this.kept = kept;
  }

  async get(table: string, owner: string, id: string): Promise<Row | undefined> {
    const text = this.textOf(
      `get ${table}`,
      () => sql`select ${rowColumns} from ${tableRef(table)} where ${hasKey(owner, id)}`,
    );
    const [stored] = await this.session.run<StoredRow>(
      CompiledQuery.raw(text, [escapeText(owner), escapeText(id)]),
    );
    return stored && toRow(stored);
  }

  async select(
    table: string,
    { where, order = [], limit = Infinity, offset = 0, lock }: RowQuery,
  ): Promise<Row[]> {
    const orderBy = this.textOf(JSON.stringify(order), () => {
      const terms = order.map((term) => orderSql(this.session.syntax, term));
      return terms.length > 0 ? sql`order by ${sql.join(terms)}` : sql``;
    });
    const page = sql`select ${rowColumns} ${this.from(table, where)} ${sql.raw(orderBy)} limit ${asCount(limit)} offset ${asCount(offset)}`;
    const locking = lock && this.session.syntax.locks?.[lock];
    const stored = await this.session.run<StoredRow>(locking ? sql`${page} ${locking}` : page);
    return stored.map(toRow);
  }

  async count(table: string, where: Condition): Promise<number> {
    const counted = sql`select count(*) as count ${this.from(table, where)}`;
    const tally = this.session.syntax.keepsTallies && tallyFor(table, where);
    const count = async (): Promise<Group[]> => {
      const [result] = await this.session.run<{ count: number | string }>(
        tally ? sql`select coalesce(${tally}, (${counted})) as count` : counted,
      );
      return [{ group: null, count: Number(result?.count), sum: 0 }];
    };
    const [all] = await (tally ? count() : this.answer(table, { where }, count));
    return all?.count ?? 0;
  }

  aggregate(table: string, question: Question): Promise<Group[]> {
    const { where, ...grouping } = question;
    return this.answer(table, question, () =>
      groupsIn(this.session, sql`${this.from(table, where)} and ${forFigures}`, grouping),
    );
  }

  put(table: string, row: Row): Promise<void> {
    const text = this.textOf(
      `put ${table}`,
      () => sql`${insertRows(tableRef(table), [row])} ${overwriteRow}`,
    );
    return this.replace(table, row, row, CompiledQuery.raw(text, valuesOf(row)));
  }

  delete(table: string, owner: string, id: string): Promise<void> {
    const text = this.textOf(
      `delete ${table}`,
      () => sql`delete from ${tableRef(table)} where ${hasKey(owner, id)}`,
    );
    return this.replace(
      table,
      { owner, id },
      undefined,
      CompiledQuery.raw(text, [escapeText(owner), escapeText(id)]),
    );
  }

  async getBytes(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const [stored] = await this.session.run<{ bytes: Uint8Array | ArrayBuffer }>(
      sql`select bytes from ${bytesTable} where id = ${escapeText(id)}`,
    );
    return stored && new Uint8Array(stored.bytes as ArrayBuffer);
  }

  async putBytes(id: string, bytes: Uint8Array<ArrayBuffer> | undefined): Promise<void> {
    await this.session.write(
      bytes
        ? sql`insert into ${bytesTable} (id, bytes) values (${escapeText(id)}, ${Buffer.from(bytes)})
              on conflict (id) do update set bytes = excluded.bytes`
        : sql`delete from ${bytesTable} where id = ${escapeText(id)}`,
    );
  }

  private answer(table: string, question: Question, count: () => Promise<Group[]>): Promise<Group[]> {
    return this.kept ? this.kept.ask(this.session, table, question, count) : count();
  }

  private replace(
    table: string,
    { owner, id }: Pick<Row, 'owner' | 'id'>,
    after: Row | undefined,
    statement: Statement,
  ): Promise<void> {
    const store = (): Promise<void> => this.session.write(statement);
    const read = (): Promise<Row | undefined> => this.get(table, owner, id);
    return this.kept ? this.kept.write(this.session, table, after, { read, store }) : store();
  }

  /** For SQL whose text follows from the key alone. */
  private textOf(key: string, write: () => Sql): string {
    return textsOf(this.session.syntax).obtain(key, () => this.session.compile(write()).sql);
  }

  private from(table: string, where: Condition): Sql {
    return sql`from ${tableRef(table)} where ${conditionSql(this.session.syntax, where)}`;
  }
}
