import type { Statement } from './Sql';

export interface Connection {
  /** `scans` names the tables that it may have to read through. A statement that goes by a key names none. */
  run(query: Statement, scans?: string[]): Promise<unknown[]>;
}

export interface Connections {
  /** The work has the connection to itself. */
  use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
}

/** Ends a transaction that has to start again on another kind of connection. */
export class WrongConnection extends Error {
  readonly mode: 'shared' | 'scanning';

  constructor(mode: WrongConnection['mode']) {
    super('The transaction is starting again.');
    this.mode = mode;
  }
}
