import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtemp, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres } from '../../../../scripts/postgres.js';

export interface TestPostgres {
  /** Its data folder, which also holds its socket. */
  folder: string;
  /** Makes an empty database, and gives its URL. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Restarts with these files in its data folder. */
  configure(files: Record<string, string>): Promise<void>;
  /** Stops its processes where they stand, and gives the way to let them go on. */
  freeze(): Promise<() => void>;
  remove(): Promise<void>;
}

const programs = findPostgres();
const isRoot = process.getuid?.() === 0;
const execute = promisify(execFile);

export const hasPostgres: boolean = programs !== undefined;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function runIn(folder: string, name: string, ...args: string[]): Promise<void> {
  // PostgreSQL refuses to run as root.
  const command = [
    ...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []),
    path.join(programs, name),
    ...args,
  ];
  await execute(command[0], command.slice(1), { cwd: folder, env: { ...process.env, LC_ALL: 'C' } });
}

async function initialise(folder: string): Promise<void> {
  await writeFile(`${folder}/password`, randomBytes(12).toString('hex'));
  if (isRoot) await execute('chown', ['-R', 'postgres', folder]);
  const flags = '-D data -U dashloom -A scram-sha-256 --pwfile password -E UTF8 -N'.split(' ');
  // A language's order of text shows up any query that leans on the database's own. Not every build has ICU.
  await runIn(folder, 'initdb', ...flags, '--locale-provider=icu', '--icu-locale=tr').catch(() =>
    runIn(folder, 'initdb', ...flags),
  );
}

/** Copying a new cluster takes a tenth of the time of making one, so the first is kept. */
async function fillWithCluster(folder: string): Promise<void> {
  const { mtimeMs } = await stat(path.join(programs, 'initdb'));
  const kept = fileURLToPath(new URL(`../../../../node_modules/.cache/postgres-${mtimeMs}`, import.meta.url));
  if (existsSync(kept)) {
    await execute('cp', ['-Rp', `${kept}/.`, folder]);
    return;
  }
  await initialise(folder);
  // It appears whole, since tests start together.
  await mkdir(path.dirname(kept), { recursive: true });
  const draft = await mkdtemp(`${kept}-`);
  await execute('cp', ['-Rp', `${folder}/.`, draft]);
  await rename(draft, kept).catch(() => rm(draft, { recursive: true }));
}

/** A throw-away cluster on a free port of 127.0.0.1. */
export async function startPostgres(): Promise<TestPostgres> {
  if (!programs) throw new Error('PostgreSQL is not installed.');
  const folder = await mkdtemp(path.join(tmpdir(), 'dashloom-postgres-'));
  const [data, log] = ['data', 'log'].map((name) => path.join(folder, name));
  const run = (name: string, ...args: string[]) => runIn(folder, name, ...args);
  await fillWithCluster(folder);
  const password = await readFile(`${folder}/password`, 'utf8');
  const port = await freePort();
  await appendFile(
    path.join(data, 'postgresql.conf'),
    `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = '${data}'\nfsync = off\n`,
  );

  const urlOf = (database: string) => `postgres://dashloom:${password}@127.0.0.1:${port}/${database}`;
  let isRunning = false;
  let databases = 0;

  async function start(): Promise<void> {
    if (!isRunning) await run('pg_ctl', 'start', '-w', '-D', data, '-l', log);
    isRunning = true;
  }

  async function stop(mode = 'fast'): Promise<void> {
    if (isRunning) await run('pg_ctl', 'stop', '-w', '-D', data, '-m', mode);
    isRunning = false;
  }

  await start();
  return {
    folder: data,
    start,
    async configure(files) {
      await stop();
      for (const [name, text] of Object.entries(files))
        await writeFile(path.join(data, name), text, { mode: 0o600 });
      if (isRoot) await execute('chown', ['-R', 'postgres', folder]);
      await start();
    },
    async freeze() {
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      const { rows } = await client
        .query('select pid from pg_stat_activity where datname like $1 and pid <> pg_backend_pid()', [
          'test_%',
        ])
        .finally(() => client.end());
      const postmaster = Number.parseInt(await readFile(path.join(data, 'postmaster.pid'), 'utf8'));
      const signal = (name: string) => {
        for (const pid of [postmaster, ...rows.map((row) => row.pid)]) {
          try {
            process.kill(pid, name);
          } catch {
            // It has ended meanwhile.
          }
        }
      };
      signal('SIGSTOP');
      return () => signal('SIGCONT');
    },
    stop: () => stop(),
    async createDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async remove() {
      await stop('immediate');
      await rm(folder, { recursive: true, force: true });
    },
  };
}
