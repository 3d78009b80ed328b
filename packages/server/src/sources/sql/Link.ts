import type { CompiledQuery } from 'kysely';
import { compileWith } from '../../database/kysely';
import type { Sql } from '../../database/Sql';
import type { Connection, Dialect, Outcome, Query } from './Dialect';

export interface Lender {
  dialect: Dialect;
  patience: number;
  acquire(isWriting: boolean): Promise<Connection>;
  release(connection: Connection): void;
}

/** A statement got no answer in time, and its connection has been ended. */
export class Unanswered extends Error {
  constructor() {
    super('it does not answer');
  }
}

/** One call's transaction. It starts read-only, and starts anew when the call first writes. */
export class Link {
  isWriting = false;
  private readonly lender: Lender;
  private connection: Connection | undefined;
  private last: Promise<unknown> = Promise.resolve();
  /** What has spoiled a transaction that writes. PostgreSQL would answer its "commit" by rolling back, with no error. */
  private doom: Error | undefined;
  private savepoints = 0;
  private hasEnded = false;

  constructor(lender: Lender) {
    this.lender = lender;
  }

  readonly query: Query = async (statement) => (await this.run(statement)).rows;

  compile(statement: Sql): CompiledQuery {
    return compileWith(this.lender.dialect.compiler)(statement);
  }

  run(statement: Sql | CompiledQuery): Promise<Outcome> {
    const { sql, parameters } = 'parameters' in statement ? statement : this.compile(statement);
    const run = (connection: Connection): Promise<Outcome> => connection.run(sql, parameters);
    if (this.isWriting) return this.send(run);
    return this.inTurn(async () => {
      if (this.connection || this.isWriting) return this.use(run);
      const [connection, outcome] = await this.begin((fresh) => fresh.readAlone?.(sql, parameters));
      if (outcome) {
        this.lender.release(connection);
        return outcome;
      }
      this.connection = connection;
      return this.use(run);
    });
  }

  async startWriting(): Promise<void> {
    if (this.isWriting) return;
    await this.inTurn(async () => {
      await this.finish('rollback').catch(() => undefined);
      this.isWriting = true;
    });
  }

  /** Takes back the work's statements if it fails, and leaves the transaction fit to go on. */
  async atomically<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.startWriting();
    const savepoint = `savepoint dashloom_${++this.savepoints}`;
    await this.send((connection) => connection.command(savepoint));
    try {
      const result = await work();
      await this.send((connection) => connection.command(`release ${savepoint}`));
      return result;
    } catch (error) {
      const { doom } = this;
      this.doom = undefined;
      // It fails where the database has ended the whole transaction, as after a deadlock.
      await this.send((connection) => connection.command(`rollback to ${savepoint}`)).catch(() => {
        this.doom = doom ?? this.doom;
      });
      throw error;
    }
  }

  /** Whether a commit would be sent, and could so leave its outcome in doubt. */
  get canCommit(): boolean {
    return this.isWriting && !this.doom;
  }

  async end(commits: boolean): Promise<void> {
    if (this.hasEnded) return;
    const ending = this.inTurn(() => this.finish(commits && this.canCommit ? 'commit' : 'rollback'));
    this.hasEnded = true;
    // No reply needs to wait for the end of a transaction that has only read.
    if (!this.isWriting) return void ending.catch(() => undefined);
    await ending.catch((error: unknown) => {
      if (commits && !this.doom) throw error;
    });
    if (commits && this.doom) throw this.doom;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.hasEnded) return Promise.reject(new Error('The transaction has ended.'));
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private send<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    return this.inTurn(() => this.use(work));
  }

  private async use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    if (this.doom) throw this.doom;
    try {
      const connection = (this.connection ??= (await this.begin())[0]);
      return await this.timed(connection, work(connection));
    } catch (error) {
      if (this.isWriting) this.doom = error as Error;
      else await this.finish('rollback').catch(() => undefined);
      throw error;
    }
  }

  /** Starts a transaction, unless `readAlone` does without. A pooled connection may have died unnoticed, and the next may be sound. */
  private async begin(
    readAlone?: (connection: Connection) => Promise<Outcome> | undefined,
  ): Promise<[Connection, Outcome | undefined]> {
    const { lender } = this;
    const { dialect } = lender;
    for (let tries = 0; ; tries++) {
      const connection = await lender.acquire(this.isWriting);
      const reading = readAlone?.(connection);
      try {
        await this.timed<unknown>(connection, reading ?? connection.command(dialect.begin(this.isWriting)));
        return [connection, await reading];
      } catch (error) {
        const isLost = dialect.diagnose(error).kind === 'away';
        if (isLost || !reading) connection.close();
        lender.release(connection);
        if (!isLost || error instanceof Unanswered || tries >= dialect.mostConnections) throw error;
      }
    }
  }

  private async finish(statement: 'commit' | 'rollback'): Promise<void> {
    const { connection } = this;
    if (!connection) return;
    this.connection = undefined;
    try {
      await this.timed(connection, connection.command(statement));
    } catch (error) {
      // SQLite stays in the transaction when a deferred constraint fails.
      connection.close();
      throw error;
    } finally {
      this.lender.release(connection);
    }
  }

  private timed<Result>(connection: Connection, answer: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Unanswered());
        connection.close();
      }, this.lender.patience);
      answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
