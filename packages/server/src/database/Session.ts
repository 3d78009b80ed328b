import type { Kysely } from 'kysely';
import type { Sql, Syntax } from './Engine';

/** The statements of one transaction, which run in turn. The first that fails dooms it, even if that is caught. */
export class Session {
  readonly syntax: Syntax;
  private readonly connection: Kysely<unknown>;
  private last: Promise<unknown> = Promise.resolve();
  private failure: Error | undefined;
  private hasEnded = false;

  constructor(connection: Kysely<unknown>, syntax: Syntax) {
    this.connection = connection;
    this.syntax = syntax;
  }

  async run<Result>(statement: Sql): Promise<Result[]> {
    // By now the connection may be in another caller's transaction.
    if (this.hasEnded) throw new Error('The transaction has ended.');
    const query = statement.compile(this.connection);
    const result = this.last.then(async () => {
      if (this.failure) throw this.failure;
      return (await this.connection.executeQuery(query)).rows as Result[];
    });
    this.last = result.catch((error: Error) => (this.failure = error));
    return result;
  }

  /** Waits for the statements under way, and gives the driver's error if one failed. */
  async end(): Promise<Error | undefined> {
    this.hasEnded = true;
    await this.last;
    return this.failure;
  }
}
