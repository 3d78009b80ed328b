import { BoundedCache } from '@dashloom/core/internal/server';
import { memoize } from 'es-toolkit/function/memoize';
import { WrongConnection, type Connection } from './Connections';
import type { Sql, Statement } from './Sql';
import type { Syntax } from './Syntax';

interface Dialect {
  syntax: Syntax;
  compile(statement: Sql): Statement;
}

/** Kysely takes longer to write a statement than SQLite takes to find a row, so those that recur are kept. */
const writtenFor = memoize((_syntax: Syntax) => new BoundedCache<Statement>(2000));

/** The statements of one transaction, which run in turn. The first that fails dooms it, even if that is caught. */
export class Session {
  readonly syntax: Syntax;
  /** It sees one snapshot, and none of its own writes. */
  readonly isReading: boolean;
  /** Its snapshot is no older than this. */
  readonly startedAt = process.hrtime.bigint();
  private readonly dialect: Dialect;
  private readonly connection: Connection;
  private last: Promise<unknown> = Promise.resolve();
  private underWay = 0;
  private failure: Error | undefined;
  private hasEnded = false;

  constructor(dialect: Dialect, connection: Connection, isReading: boolean) {
    this.isReading = isReading;
    this.dialect = dialect;
    this.connection = connection;
    this.syntax = dialect.syntax;
  }

  /** With a key, the statement is written once for all that have the same. */
  compile(write: () => Sql, key?: string): Statement {
    const compile = (): Statement => this.dialect.compile(write());
    return key === undefined ? compile() : writtenFor(this.syntax).obtain(key, compile);
  }

  /** For SQL whose text follows from the key alone, whatever its values. */
  recurring(key: string, write: () => Sql, parameters: unknown[]): Statement {
    return { sql: this.compile(write, key).sql, parameters };
  }

  /** `scans` names the tables that it may have to read through. */
  run<Result>(statement: Sql | Statement, scans?: string[]): Promise<Result[]> {
    // By now the connection may be in another caller's transaction.
    if (this.hasEnded) return Promise.reject(new Error('The transaction has ended.'));
    const query = 'parameters' in statement ? statement : this.dialect.compile(statement);
    const send = (): Promise<unknown[]> =>
      this.failure ? Promise.reject(this.failure) : this.connection.run(query, scans);
    const result = this.underWay++ === 0 ? send() : this.last.then(send);
    this.last = result.then(
      () => this.underWay--,
      (error: Error) => {
        this.failure = error;
        this.underWay--;
      },
    );
    return result as Promise<Result[]>;
  }

  /** PostgreSQL would refuse the write too, but with an error in its log each time. */
  async write(statement: Sql | Statement): Promise<void> {
    if (this.isReading) this.failure ??= new WrongConnection('shared');
    await this.run(statement);
  }

  /** Waits for the statements under way, and gives the driver's error if one failed. */
  async end(): Promise<Error | undefined> {
    this.hasEnded = true;
    await this.last;
    return this.failure;
  }
}
