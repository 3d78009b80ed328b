import { accessSync, constants, existsSync, mkdirSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueryResult } from 'kysely';
import Libsql from 'libsql';
import { Connections } from '../Connections';
import type { Diagnosis, Engine, Syntax } from '../Engine';
import { fileFault } from '../fileFault';
import { CompiledQuery, sql, SqliteDialect } from '../kysely';
import { forKysely } from './forKysely';

const WATCH_INTERVAL = 500;
const OPEN_ATTEMPTS = 500;

const syntax: Syntax = {
  types: { text: sql`text`, json: sql`text`, bytes: sql`blob` },
  extract: (keys) => sql`(fields ->> ${sql.lit(`$${keys.map((key) => `."${key}"`).join('')}`)})`,
  atMost: (text, limit) => sql`min(coalesce(${text}, ${limit}), ${limit})`,
  includes: (text, part) => sql`instr(${text}, ${part}) > 0`,
  isAmong: (value, list) => sql`${value} in (select value from json_each(${JSON.stringify(list)}))`,
  estimated: (test, share) => sql`likelihood(${test}, ${sql.lit(share)})`,
  objectNames: sql`select name from sqlite_schema`,
  coversExpressions: true,
  keepsTallies: true,
};

const isBusy = (error: unknown): boolean =>
  String((error as { code?: string }).code).startsWith('SQLITE_BUSY');

function isDiskFull(file: string): boolean {
  try {
    const { blocks, bavail, bfree } = statfsSync(path.dirname(file));
    // Root may use the blocks that are held back from others. Some network disks give no figures.
    return blocks > 0 && (process.getuid?.() === 0 ? bfree : bavail) === 0;
  } catch {
    return false;
  }
}

function diagnose(error: unknown, file: string): Diagnosis | undefined {
  if (isBusy(error)) return 'conflict';
  const { code = '' } = error as { code?: string };
  // Where it is the log's index that cannot grow, SQLite only says that the disk has failed.
  const isFull = code === 'SQLITE_FULL' || (/^SQLITE_(IOERR|CANTOPEN)/.test(code) && isDiskFull(file));
  return isFull ? 'full' : undefined;
}

function prepareFile(file: string): void {
  const folder = path.dirname(file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  // Only a new file is opened here: closing one drops every lock that this process has on it.
  // SQLite gives its log the mode of the file.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  if (statSync(file).isDirectory()) throw new Error('it is a folder');
  accessSync(file, constants.R_OK | constants.W_OK);
}

async function connect(file: string): Promise<Libsql.Database> {
  // SQLite's own way of waiting for a lock would stop the event loop.
  const database = new Libsql(file, { timeout: 0 });
  for (let attempts = 1; ; attempts++) {
    try {
      database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma cache_size = -32000');
      return database;
    } catch (error) {
      if (!isBusy(error) || attempts === OPEN_ATTEMPTS) {
        database.close();
        throw error;
      }
      await sleep(20);
    }
  }
}

const connectionsTo = (database: Libsql.Database): Promise<Connections> =>
  Connections.open(new SqliteDialect({ database: forKysely(database) }));

export async function openSqlite(dataFolder: string, mustExist: boolean): Promise<Engine> {
  const file = path.resolve(dataFolder, 'dashloom.db');
  if (mustExist && !existsSync(file))
    throw new Error(`There is no database at ${file}. Name its folder with --data, or give --database-url.`);
  let database: Libsql.Database;
  try {
    prepareFile(file);
    database = await connect(file);
  } catch (error) {
    const fault = diagnose(error, file) === 'full' ? 'the disk is full' : fileFault(error);
    throw new Error(`${file} cannot be opened: ${fault}.`);
  }
  const connections = await connectionsTo(database);
  let watch: NodeJS.Timeout | undefined;

  const pragma = (name: string): Promise<QueryResult<Record<string, number>>> =>
    connections.use((connection) => connection.executeQuery(CompiledQuery.raw(`pragma ${name}`)));
  /** Changes whenever another connection commits. */
  const dataVersion = async (): Promise<number | undefined> =>
    (await pragma('data_version')).rows[0]?.data_version;

  return {
    label: file,
    connections,
    async connectApart() {
      const other = await connect(file);
      // It reads each page once, and libsql frees a cache only when the connection's statements are collected.
      other.exec('pragma cache_size = -500');
      return connectionsTo(other);
    },
    syntax,
    begin: { shared: 'begin', snapshot: 'begin', alone: 'begin immediate', layout: 'begin immediate' },
    othersCommits: sql`pragma data_version`,
    sharedAttempts: 1,
    diagnose: (error) => diagnose(error, file),
    isDiskFull: () => isDiskFull(file),
    // There is no channel between processes. The others notice the commit itself.
    broadcast: () => undefined,
    async subscribe(listener) {
      let seen = await dataVersion();
      async function look(): Promise<void> {
        const current = await dataVersion().catch(() => seen);
        if (current !== seen) listener.onGap();
        seen = current;
        watch?.refresh();
      }
      watch = setTimeout(() => void look(), WATCH_INTERVAL).unref();
    },
    async close() {
      clearTimeout(watch);
      watch = undefined;
      // libsql only lets go of the file once its statements are collected, so the log is folded in here.
      await pragma('wal_checkpoint(truncate)').catch(() => undefined);
      await connections.close();
    },
  };
}
