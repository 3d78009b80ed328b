import { Semaphore } from 'es-toolkit/promise/semaphore';
import type { Connection, Connections } from '../Connections';

export interface PooledConnection extends Connection {
  readonly isOpen: boolean;
  close(): Promise<void>;
}

/** Opens connections as they are needed. Callers beyond the limit wait their turn. */
export class ConnectionPool implements Connections {
  private readonly turns: Semaphore;
  private readonly idle: PooledConnection[] = [];
  private readonly open: () => PooledConnection | Promise<PooledConnection>;

  constructor(limit: number, open: ConnectionPool['open']) {
    this.turns = new Semaphore(limit);
    this.open = open;
  }

  async use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    await this.turns.acquire();
    let connection = this.idle.pop();
    try {
      return await work((connection = connection?.isOpen ? connection : await this.open()));
    } finally {
      if (connection) this.idle.push(connection);
      this.turns.release();
    }
  }

  /** Once nobody uses it. */
  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((connection) => connection.close()));
  }
}
