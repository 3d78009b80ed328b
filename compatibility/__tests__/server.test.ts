import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openDatabase, Service, type Database } from '@dashloom/server';
import { restore } from '@dashloom/server/backup';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { hasPostgres, startPostgres } from '../../packages/server/src/__tests__/postgres';
import { apiOf, expectWhole, goBackTo } from './expectWhole';
import { fixture, readJson, storedOnServer, unzipped } from './v1';

const api = apiOf('storedOnServer.json');
const stored = storedOnServer();
const { madeAt, account, token, invitation } = readJson('server/access.json');

function emptyFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-v1-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function expectToOpenWhole(database: Database) {
  goBackTo(madeAt);
  const service = await Service.start(api, { database, samples: false, demo: true });
  onTestFinished(() => service.close());
  await expectWhole(service.host, stored);

  async function call(method: string, address: string, init: RequestInit) {
    const { route, params } = service.match(method, address)!;
    const { body } = await route.handle(
      new Request(`http://127.0.0.1${address}`, { method, ...init }),
      params,
    );
    return JSON.parse(body as string);
  }
  const signedIn = { user: { role: ['admin'], data: { displayName: 'Ada Işık' } } };
  expect(await call('POST', '/api/auth', { body: JSON.stringify(account) })).toMatchObject(signedIn);
  expect(
    await call('GET', '/api/auth/access-token', { headers: { Authorization: `Bearer ${token}` } }),
  ).toMatchObject(signedIn);
  expect(
    await call('POST', '/api/auth/link/redeem', {
      body: JSON.stringify({ token: invitation, password: 'another long one' }),
    }),
  ).toMatchObject({ user: { data: { displayName: 'محمد' } } });
}

it('has a record of every model that the first release had', () => {
  const models = Object.entries(stored.tables).filter(([table]) => !table.includes('/$'));
  expect(models.filter(([, rows]) => rows.length === 0)).toEqual([]);
  expect(models).toHaveLength(52);
});

it("opens the first release's SQLite database whole", async () => {
  const dataFolder = emptyFolder();
  writeFileSync(`${dataFolder}/dashloom.db`, unzipped('server/dashloom.db.gz'));
  await expectToOpenWhole(await openDatabase({ dataFolder, mustExist: true }));
});

it("restores the first release's backup whole", async () => {
  const database = await openDatabase({ dataFolder: emptyFolder() });
  await restore(database, fixture('server/dashloom.backup'));
  await expectToOpenWhole(database);
});

it.runIf(hasPostgres)("opens the first release's PostgreSQL database whole", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const url = await postgres.createDatabase();
  const client = new pg.Client(url);
  await client.connect();
  await client.query(String(unzipped('server/postgres.sql.gz'))).finally(() => client.end());
  await expectToOpenWhole(await openDatabase({ dataFolder: '', url }));
});
