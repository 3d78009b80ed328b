import type { CompiledQuery, DatabaseConnection } from 'kysely';
import type { Connections } from './Connections';
import type { Engine, Syntax } from './Engine';
import type { Sql } from './Sql';

/** Ends a `reading` transaction that turns out to write. */
export class WriteAttempted extends Error {}

/** The statements of one transaction, which run in turn. The first that fails dooms it, even if that is caught. */
export class Session {
  readonly syntax: Syntax;
  /** Set before the connection goes to another transaction. */
  isCommitted = false;
  private readonly connections: Connections;
  private readonly connection: DatabaseConnection;
  private readonly isReading: boolean;
  private last: Promise<unknown> = Promise.resolve();
  private failure: Error | undefined;
  private hasEnded = false;

  constructor({ connections, syntax }: Engine, connection: DatabaseConnection, isReading: boolean) {
    this.isReading = isReading;
    this.connections = connections;
    this.connection = connection;
    this.syntax = syntax;
  }

  compile(statement: Sql): CompiledQuery {
    return this.connections.compile(statement);
  }

  async run<Result>(statement: Sql | CompiledQuery): Promise<Result[]> {
    // By now the connection may be in another caller's transaction.
    if (this.hasEnded) throw new Error('The transaction has ended.');
    const query = 'parameters' in statement ? statement : this.compile(statement);
    const result = this.last.then(async () => {
      if (this.failure) throw this.failure;
      return (await this.connection.executeQuery<Result>(query)).rows;
    });
    this.last = result.catch((error: Error) => (this.failure = error));
    return result;
  }

  /** PostgreSQL would refuse the write too, but with an error in its log each time. */
  async write(statement: Sql | CompiledQuery): Promise<void> {
    if (this.isReading) this.failure ??= new WriteAttempted('The transaction is starting again, to write.');
    await this.run(statement);
  }

  /** Waits for the statements under way, and gives the driver's error if one failed. */
  async end(): Promise<Error | undefined> {
    this.hasEnded = true;
    await this.last;
    return this.failure;
  }
}
