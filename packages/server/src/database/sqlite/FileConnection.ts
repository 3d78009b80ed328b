import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type Libsql from 'libsql';
import { WrongConnection } from '../Connections';
import { FORMAT_TABLE } from '../names';
import type { PooledConnection } from './ConnectionPool';
import type { QuickReads } from './QuickReads';
import { isQuery, openFile, Statements } from './statements.js';
import type { Statement } from '../Sql';

const OPEN_ATTEMPTS = 500;
/** Its statements never wait, so a long transaction would let no other request in. */
const LONGEST_STRETCH = 10;

export const isBusy = (error: unknown): boolean =>
  String((error as { code?: string }).code).startsWith('SQLITE_BUSY');

/** A connection on the main thread. With `quickReads`, it refuses any read that may take long. */
export class FileConnection implements PooledConnection {
  readonly isOpen = true;
  private readonly database: Libsql.Database;
  private readonly statements: Statements;
  private readonly quickReads: QuickReads | undefined;
  private hasWriteLock = false;
  private busySince = 0;

  private constructor(database: Libsql.Database, quickReads?: QuickReads) {
    this.database = database;
    this.statements = new Statements(database);
    this.quickReads = quickReads;
  }

  static async open(file: string, quickReads?: QuickReads): Promise<FileConnection> {
    const database = openFile(file);
    // A reader's cache is emptied by every write.
    const settings = quickReads
      ? 'pragma cache_size = -4000'
      : 'pragma journal_mode = wal; pragma synchronous = full; pragma cache_size = -32000';
    for (let attempts = 1; ; attempts++) {
      try {
        database.exec(settings);
        return new FileConnection(database, quickReads);
      } catch (error) {
        if (!isBusy(error) || attempts === OPEN_ATTEMPTS) {
          database.close();
          throw error;
        }
        await sleep(20);
      }
    }
  }

  async run(query: Statement, scans?: string[]): Promise<unknown[]> {
    const { sql: text, parameters } = query;
    if (text.startsWith('begin')) this.busySince = performance.now();
    else if (performance.now() - this.busySince > LONGEST_STRETCH) {
      await nextTurn();
      this.busySince = performance.now();
    }
    if (!isQuery(text)) return this.write(text, parameters);
    if (!scans || !this.quickReads) return this.read(text, parameters);

    if (!this.quickReads.includes(query, scans, (probe) => this.read(probe, [])))
      throw new WrongConnection('scanning');
    const start = performance.now();
    const rows = this.read(text, parameters);
    this.quickReads.note(query, performance.now() - start);
    return rows;
  }

  async close(): Promise<void> {
    this.database.close();
  }

  private read(text: string, parameters: readonly unknown[]): unknown[] {
    const rows: unknown[] = [];
    this.statements.read(text, parameters, (row) => rows.push(row));
    return rows;
  }

  /**
   * A prepared statement that meets another process's lock stays active, and blocks every commit until it is collected
   * as garbage. So locks are only ever taken through `exec`.
   */
  private write(text: string, parameters: readonly unknown[]): [] {
    if (parameters.length === 0) {
      this.database.exec(text);
      if (text.startsWith('begin')) this.hasWriteLock = text === 'begin immediate';
      return [];
    }
    if (!this.hasWriteLock) this.database.exec(`delete from ${FORMAT_TABLE} where false`);
    this.hasWriteLock = true;
    this.statements.write(text, parameters);
    return [];
  }
}
