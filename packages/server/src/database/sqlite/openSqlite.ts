import { accessSync, constants, existsSync, mkdirSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Diagnosis, Engine } from '../Engine';
import { fileFault } from '../fileFault';
import { compileWith, SqliteQueryCompiler } from '../kysely';
import { ConnectionPool } from './ConnectionPool';
import { FileConnection, isBusy } from './FileConnection';
import { QuickReads } from './QuickReads';
import { syntax } from './syntax';
import { ThreadConnection } from './ThreadConnection';
import { wordIndex } from './wordIndex';

const WATCH_INTERVAL = 500;
const MOST_READERS = 16;
const MOST_THREADS = 6;

const begin: Engine['begin'] = {
  reading: 'begin',
  scanning: 'begin',
  snapshot: 'begin',
  shared: 'begin',
  locking: 'begin',
  alone: 'begin immediate',
  layout: 'begin immediate',
};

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

export async function openSqlite(dataFolder: string, mustExist: boolean): Promise<Engine> {
  const file = path.resolve(dataFolder, 'dashloom.db');
  if (mustExist && !existsSync(file))
    throw new Error(`There is no database at ${file}. Name its folder with --data, or give --database-url.`);
  let first: FileConnection;
  try {
    prepareFile(file);
    first = await FileConnection.open(file);
  } catch (error) {
    const fault = diagnose(error, file) === 'full' ? 'the disk is full' : fileFault(error);
    throw new Error(`${file} cannot be opened: ${fault}.`);
  }
  const quickReads = new QuickReads();
  const writer = new ConnectionPool(1, () => first);
  const readers = new ConnectionPool(MOST_READERS, () => FileConnection.open(file, quickReads));
  const threads = new ConnectionPool(MOST_THREADS, () => new ThreadConnection(file, quickReads));
  let watch: NodeJS.Timeout | undefined;

  const pragma = (name: string): Promise<unknown[]> =>
    writer.use((connection) => connection.run({ sql: `pragma ${name}`, parameters: [] }));
  /** Changes whenever another connection commits. */
  const dataVersion = async (): Promise<string> => JSON.stringify(await pragma('data_version'));

  return {
    label: file,
    syntax,
    compile: compileWith(new SqliteQueryCompiler()),
    connectionsFor: (mode) =>
      mode === 'scanning' ? threads : mode === 'reading' || mode === 'snapshot' ? readers : writer,
    begin,
    words: wordIndex,
    sharedAttempts: 1,
    noteWrites: (count) => quickReads.noteWrites(count),
    diagnose: (error) => diagnose(error, file),
    isDiskFull: () => isDiskFull(file),
    // There is no channel between processes. The others notice the commit itself.
    broadcast: () => undefined,
    async subscribe(listener) {
      let seen = await dataVersion();
      async function look(): Promise<void> {
        const current = await dataVersion().catch(() => seen);
        if (current !== seen) {
          quickReads.forget();
          listener.onGap();
        }
        seen = current;
        watch?.refresh();
      }
      watch = setTimeout(() => void look(), WATCH_INTERVAL).unref();
    },
    async close() {
      clearTimeout(watch);
      watch = undefined;
      await Promise.all([readers.close(), threads.close()]);
      // libsql only lets go of the file once its statements are collected, so the log is folded in here.
      await pragma('wal_checkpoint(truncate)').catch(() => undefined);
      await writer.close();
    },
  };
}
