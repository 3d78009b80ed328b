import { BoundedCache } from '@dashloom/core/internal/server';
import { memoize } from 'es-toolkit/function/memoize';
import type { CompiledQuery } from 'kysely';
import { WrongConnection, type Connection } from './Connections';
import type { Sql } from './Sql';
import type { Syntax } from './Syntax';

interface Dialect {
  syntax: Syntax;
  compile(statement: Sql): CompiledQuery;
}

/** Kysely takes longer to write a statement than SQLite takes to find a row, so those that recur are kept. */
const writtenFor = memoize((_syntax: Syntax) => new BoundedCache<CompiledQuery>(2000));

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
  private failure: Error | undefined;
  private hasEnded = false;

  constructor(dialect: Dialect, connection: Connection, isReading: boolean) {
    this.isReading = isReading;
    this.dialect = dialect;
    this.connection = connection;
    this.syntax = dialect.syntax;
  }

  /** With a key, the statement is written once for all that have the same. */
  compile(write: () => Sql, key?: string): CompiledQuery {
    const compile = (): CompiledQuery => this.dialect.compile(write());
    return key === undefined ? compile() : writtenFor(this.syntax).obtain(key, compile);
  }

  /** `scans` names the tables that it may have to read through. */
  async run<Result>(statement: Sql | CompiledQuery, scans?: string[]): Promise<Result[]> {
    // By now the connection may be in another caller's transaction.
    if (this.hasEnded) throw new Error('The transaction has ended.');
    const query = 'parameters' in statement ? statement : this.dialect.compile(statement);
    const result = this.last.then(() => {
      if (this.failure) throw this.failure;
      return this.connection.run(query, scans) as Promise<Result[]>;
    });
    this.last = result.catch((error: Error) => (this.failure = error));
    return result;
  }

  /** PostgreSQL would refuse the write too, but with an error in its log each time. */
  async write(statement: Sql | CompiledQuery): Promise<void> {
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
