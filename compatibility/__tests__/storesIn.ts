import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openDatabase, Service } from '@dashloom/server';
import { restore } from '@dashloom/server/backup';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { hasPostgres, startPostgres } from '../../packages/server/src/__tests__/postgres';
import { goBackTo } from './expectWhole';
import { fixture, unzipped } from './fixtures';

function emptyFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-fixture-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const openers = {
  'SQLite database'(folder: string) {
    const dataFolder = emptyFolder();
    writeFileSync(`${dataFolder}/dashloom.db`, unzipped(`${folder}/server/dashloom.db.gz`));
    return openDatabase({ dataFolder, mustExist: true });
  },
  async backup(folder: string) {
    const database = await openDatabase({ dataFolder: emptyFolder() });
    await restore(database, fixture(`${folder}/server/dashloom.backup`));
    return database;
  },
  async 'PostgreSQL database'(folder: string) {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const url = await postgres.createDatabase();
    const client = new pg.Client(url);
    await client.connect();
    await client.query(String(unzipped(`${folder}/server/postgres.sql.gz`))).finally(() => client.end());
    return openDatabase({ dataFolder: '', url });
  },
};

/** Each form in which a fixture's folder holds a server's data, with a way to start today's server on it. */
export const storesIn = (folder: string) =>
  Object.entries(openers)
    .filter(([name]) => hasPostgres || !name.startsWith('PostgreSQL'))
    .map(([name, open]) => ({
      name,
      start: async (api, madeAt: string) => {
        const database = await open(folder);
        goBackTo(madeAt);
        const service = await Service.start(api, { database, samples: false, demo: true });
        onTestFinished(() => service.close());
        async function call(line: string, { token, body }: { token?: string; body?: object }) {
          const [method, address] = line.split(' ');
          const url = new URL(`http://127.0.0.1/api/${address}`);
          const { route, params } = service.match(method, url.pathname)!;
          const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
          const request = new Request(url, { method, headers, body: JSON.stringify(body) });
          return JSON.parse((await route.handle(request, params)).body as string);
        }
        return { service, call };
      },
    }));
