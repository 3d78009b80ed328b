import {
  pacedMap,
  STATE,
  tablesIn,
  type Condition,
  type Group,
  type Order,
  type Row,
  type RowQuery,
  type Transaction,
} from '@dashloom/core/internal/server';
import { conditionSql } from './conditionSql';
import { escapeText } from './encoding';
import { columns, expressionsOf } from './expressions';
import { groupsIn } from './groupsIn';
import { forFigures } from './indexesOf';
import type { KeptFigures, Question } from './kept/KeptFigures';
import { sql } from './kysely';
import { tableRef } from './names';
import { keyOf, wordsIn } from './questions';
import { RowWriter } from './RowWriter';
import type { Session } from './Session';
import type { Sql } from './Sql';
import { deleteBytes, readBytes, readPiece, writeBytes } from './storedBytes';
import { hasKey, rowColumns, toRow, type StoredRow } from './storedRows';
import type { Syntax } from './Syntax';

/** Every call reads its plugin's state, which is long and seldom changes. */
const lastStates = new Map<string, { text: string; row: Row }>();

/** What makes reads quicker, where the database has been laid out. */
export interface Shortcuts {
  kept: KeptFigures;
  narrow(session: Session, table: string, words: string[]): Promise<Sql | undefined>;
}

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

export class SqlTransaction implements Transaction {
  private readonly session: Session;
  private readonly shortcuts: Shortcuts | undefined;
  private readonly writer: RowWriter;

  constructor(session: Session, shortcuts?: Shortcuts) {
    this.session = session;
    this.shortcuts = shortcuts;
    this.writer = new RowWriter(session);
  }

  /** Runs work that may write much. `writes` says how often it has written to each table. */
  static async run<Result>(
    session: Session,
    work: (transaction: Transaction) => Promise<Result>,
    shortcuts?: Shortcuts,
  ): Promise<{ result: Result; writes: Map<string, number> }> {
    const transaction = new SqlTransaction(session, shortcuts);
    const result = await transaction.writer.inBatches(() => work(transaction));
    return { result, writes: transaction.writer.counts };
  }

  async get(table: string, owner: string, id: string): Promise<Row | undefined> {
    const { session, writer } = this;
    if (writer.holds(table, owner, id)) writer.release(table);
    const write = (): Sql => sql`select ${rowColumns} from ${tableRef(table)} where ${hasKey(owner, id)}`;
    const [stored] = await session.run<StoredRow>(
      session.recurring(`get ${table}`, write, [escapeText(owner), escapeText(id)]),
    );
    if (!stored || owner || id !== 'state' || !table.endsWith(STATE)) return stored && toRow(stored);
    const last = lastStates.get(table);
    if (last?.text === stored.data) return last.row;
    const row = toRow(stored);
    lastStates.set(table, { text: stored.data, row });
    return row;
  }

  async select(
    table: string,
    { where, order = [], limit = Infinity, offset = 0, lock }: RowQuery,
  ): Promise<Row[]> {
    const { syntax } = this.session;
    const [most, skipped] = [asCount(limit), asCount(offset)];
    const stored = await this.scan<StoredRow>(table, where, [order, most, skipped, lock ?? ''], (from) => {
      const terms = order.map((term) => orderSql(syntax, term));
      const orderBy = terms.length > 0 ? sql`order by ${sql.join(terms)}` : sql``;
      const page = sql`select ${rowColumns} ${from} ${orderBy} limit ${most} offset ${skipped}`;
      const locking = lock && syntax.locks?.[lock];
      return locking ? sql`${page} ${locking}` : page;
    });
    return pacedMap(stored, toRow);
  }

  async count(table: string, where: Condition): Promise<number> {
    const [all] = await this.answer(table, { where }, async () => {
      const [result] = await this.scan<{ count: number | string }>(
        table,
        where,
        'count',
        (from) => sql`select count(*) as count ${from}`,
      );
      return [{ group: null, count: Number(result?.count), sum: 0 }];
    });
    return all?.count ?? 0;
  }

  aggregate(table: string, question: Question): Promise<Group[]> {
    const { where, limit: _limit, ...grouping } = question;
    return this.answer(table, question, () =>
      groupsIn(this.session.syntax, grouping, (part, write) =>
        this.scan(table, where, [part, grouping], (from) => write(sql`${from} and ${forFigures}`)),
      ),
    );
  }

  put(table: string, row: Row): Promise<void> {
    return this.writer.put(table, row);
  }

  delete(table: string, owner: string, id: string): Promise<void> {
    return this.writer.delete(table, owner, id);
  }

  getBytes(id: string, piece?: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return piece === undefined ? readBytes(this.session, id) : readPiece(this.session, id, piece);
  }

  putBytes(id: string, bytes: Uint8Array<ArrayBuffer> | undefined): Promise<void> {
    return bytes ? writeBytes(this.session, id, bytes) : deleteBytes(this.session, id);
  }

  private answer(table: string, question: Question, count: () => Promise<Group[]>): Promise<Group[]> {
    return this.shortcuts ? this.shortcuts.kept.ask(this.session, table, question, count) : count();
  }

  /** Runs a query of the rows that pass a condition. `rest` is all else that its SQL follows from. */
  private async scan<Result>(
    table: string,
    where: Condition,
    rest: string | object,
    write: (from: Sql) => Sql,
  ): Promise<Result[]> {
    const { session, shortcuts } = this;
    const others = tablesIn(where);
    for (const name of [table, ...others]) this.writer.release(name);
    const words = wordsIn(where);
    const narrowing = words.length > 0 ? await shortcuts?.narrow(session, table, words) : undefined;
    const query = session.compile(
      () =>
        write(sql`from ${tableRef(table)} ${narrowing ?? sql`where`} ${conditionSql(session.syntax, where)}`),
      narrowing ? undefined : keyOf(table, where, rest),
    );
    return session.run<Result>(query, narrowing ? others : [table, ...others]);
  }
}
