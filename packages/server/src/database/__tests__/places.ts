import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { hasPostgres, startPostgres } from '../../__tests__/postgres';
import { sql } from '../kysely';
import { openDatabase } from '../openDatabase';
import { SqlDatabase } from '../SqlDatabase';

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-database-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One more instance on a place, for the length of the test. */
export async function open(place) {
  const database = await openDatabase(place);
  onTestFinished(() => database.close());
  return database;
}

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The kinds of database on this machine, each with a way to make an empty one. A test file calls it once. */
export function usePlaces() {
  const sqlite = { name: 'SQLite', newPlace: async () => ({ dataFolder: scratchFolder() }) };
  if (!hasPostgres) return { kinds: [sqlite], sqlite };
  const postgres = {
    name: 'PostgreSQL',
    cluster: undefined,
    url: '',
    // A schema is much quicker to make than a database.
    async newPlace() {
      const schema = `test_${++schemas}`;
      await queryPostgres(postgres.url, `create schema ${schema}`);
      return { dataFolder: '', url: `${postgres.url}?options=-c%20search_path%3D${schema}` };
    },
  };
  let schemas = 0;
  beforeAll(async () => {
    postgres.cluster = await startPostgres();
    postgres.url = await postgres.cluster.createDatabase();
  });
  afterAll(() => postgres.cluster?.remove());
  return { kinds: [sqlite, postgres], sqlite, postgres };
}

/** Runs SQL of the test's own, beneath the store. */
export const runSql = (database, text) =>
  SqlDatabase.behind(database).session('layout', (session) => session.run(sql.raw(text)));
