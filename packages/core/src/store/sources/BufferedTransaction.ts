import isEqual from 'fast-deep-equal';
import type { Group, Grouping } from '../../api/Store';
import { tablesIn, type Condition, type Driver, type Row, type RowQuery, type Transaction } from '../Driver';
import { toTest } from '../evaluate';

type Step<Result> = (transaction: Transaction) => Promise<Result>;

/** Takes back the writes that a query was shown. */
class Answer extends Error {
  result: unknown;
  pristine: unknown;
}

const keyOf = ({ owner, id }: Pick<Row, 'owner' | 'id'>): string => `${owner.length} ${owner} ${id}`;

/**
 * Our own store, for a call that waits on a source and so must hold nothing. Each read is a transaction of its own, and
 * writes wait until the end, when the reads can be made again to see that they still hold.
 */
export class BufferedTransaction implements Transaction {
  private readonly driver: Driver;
  private readonly reads: { read: Step<unknown>; result: unknown }[] = [];
  private readonly known = new Map<string, Row | undefined>();
  /** By table and key. One without a row is deleted. */
  private readonly written = new Map<string, Map<string, { owner: string; id: string; row?: Row }>>();
  private readonly bytes = new Map<string, Uint8Array<ArrayBuffer> | undefined>();

  constructor(driver: Driver) {
    this.driver = driver;
  }

  get hasWrites(): boolean {
    return this.written.size + this.bytes.size > 0;
  }

  async get(table: string, owner: string, id: string): Promise<Row | undefined> {
    const key = keyOf({ owner, id });
    const pending = this.written.get(table)?.get(key);
    if (pending) return pending.row;
    const name = `${table} ${key}`;
    if (this.known.has(name)) return this.known.get(name);
    const row = await this.read(
      (transaction) => transaction.get(table, owner, id),
      this.driver.get?.(table, owner, id),
    );
    this.known.set(name, row);
    return row;
  }

  async select(table: string, query: RowQuery): Promise<Row[]> {
    const { where, order, limit, offset } = query;
    const pending = this.written.get(table);
    if (!pending || order || offset || tablesIn(where).length > 0)
      return this.ask(table, where, (transaction) => transaction.select(table, query));
    // Many writes each ask this, as a unique field does, so the earlier ones are not stored again for each.
    const wider = { where, limit: limit && limit + pending.size };
    const stored = await this.read((transaction) => transaction.select(table, wider));
    const test = await toTest(where, async () => []);
    const own = [...pending.values()].flatMap(({ row }) => (row && test(row) ? row : []));
    return [...stored.filter((row) => !pending.has(keyOf(row))), ...own].slice(0, limit);
  }

  count(table: string, where: Condition): Promise<number> {
    return this.ask(table, where, (transaction) => transaction.count(table, where));
  }

  aggregate(table: string, query: Grouping & { where: Condition }): Promise<Group[]> {
    return this.ask(table, query.where, (transaction) => transaction.aggregate(table, query));
  }

  async put(table: string, row: Row): Promise<void> {
    this.write(table, row.owner, row.id, row);
  }

  async delete(table: string, owner: string, id: string): Promise<void> {
    this.write(table, owner, id);
  }

  async getBytes(id: string, piece?: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.bytes.has(id)
      ? this.bytes.get(id)
      : this.driver.transaction((transaction) => transaction.getBytes(id, piece), { mostlyReads: true });
  }

  async putBytes(id: string, bytes: Uint8Array<ArrayBuffer> | undefined): Promise<void> {
    this.bytes.set(id, bytes);
  }

  /** Whether every read would give what it gave. */
  async stillHolds(transaction: Transaction): Promise<boolean> {
    for (const { read, result } of this.reads) if (!isEqual(await read(transaction), result)) return false;
    return true;
  }

  /** Makes the writes, to all tables or only to some. */
  async apply(transaction: Transaction, only?: (table: string) => boolean): Promise<void> {
    for (const [table, pending] of this.written) {
      for (const { owner, id, row } of only?.(table) === false ? [] : pending.values())
        await (row ? transaction.put(table, row) : transaction.delete(table, owner, id));
    }
    for (const [id, bytes] of only ? [] : this.bytes) await transaction.putBytes(id, bytes);
  }

  private write(table: string, owner: string, id: string, row?: Row): void {
    const pending = this.written.get(table) ?? new Map();
    this.written.set(table, pending.set(keyOf({ owner, id }), { owner, id, row }));
  }

  private async read<Result>(
    read: Step<Result>,
    reading = this.driver.transaction(read, { mostlyReads: true }),
  ): Promise<Result> {
    const result = await reading;
    this.reads.push({ read, result });
    return result;
  }

  /** A query of a table with writes waiting is answered by making them, and taking them back. */
  private async ask<Result>(table: string, where: Condition, read: Step<Result>): Promise<Result> {
    const tables = [table, ...tablesIn(where)];
    if (!tables.some((name) => this.written.has(name))) return this.read(read);
    const answer = new Answer();
    await this.driver
      .transaction(async (transaction) => {
        answer.pristine = await read(transaction);
        await this.apply(transaction, (name) => tables.includes(name));
        answer.result = await read(transaction);
        throw answer;
      })
      .catch((error: unknown) => {
        if (error !== answer) throw error;
      });
    this.reads.push({ read, result: answer.pristine });
    return answer.result as Result;
  }
}
