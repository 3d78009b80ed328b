// Making an app's tables and indexes takes longer than most tests do, so each set of models has them made once.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { sql } from '../kysely';
import { listTables } from '../layout';
import { BYTES_TABLE, tableRef } from '../names';
import { openDatabase } from '../openDatabase';
import { SqlDatabase } from '../SqlDatabase';
import { open } from './places';

const emptyFiles = new Map();

async function emptyFile(models) {
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'dashloom-layout-'));
  const database = await openDatabase({ dataFolder });
  try {
    await database.upgrade(models).finally(() => database.close());
    return readFileSync(path.join(dataFolder, 'dashloom.db'));
  } finally {
    rmSync(dataFolder, { recursive: true });
  }
}

/** Puts into the folder an SQLite database with these models' tables, and no records. */
export async function layOutSqlite(dataFolder, models) {
  const key = JSON.stringify(models);
  if (!emptyFiles.has(key)) emptyFiles.set(key, await emptyFile(models));
  writeFileSync(path.join(dataFolder, 'dashloom.db'), emptyFiles.get(key), { mode: 0o600 });
}

const withSession = (database, work) => SqlDatabase.behind(database).session('layout', work);

/** Gives what opens, for the length of a test, an empty database of this kind with the given models' tables. */
export function laidOut(kind) {
  const spares = [];

  /** A schema cannot be copied, so one that an earlier test has left is emptied. */
  async function openSpare({ place, tables }) {
    const database = await open(place);
    const isEmptied = await withSession(database, async (session) => {
      if (String(await listTables(session)) !== String(tables)) return false;
      for (const table of [...tables.map(tableRef), sql.id(BYTES_TABLE)])
        await session.run(sql`delete from ${table}`);
      return true;
    });
    return isEmptied ? database : undefined;
  }

  return async (models) => {
    const key = JSON.stringify(models);
    const at = spares.findIndex((one) => one.key === key);
    const [spare] = at < 0 ? [] : spares.splice(at, 1);
    const reused = spare && (await openSpare(spare));
    const place = reused ? spare.place : await kind.newPlace();
    if (!place.url) await layOutSqlite(place.dataFolder, models);
    const database = reused ?? (await open(place));
    await database.upgrade(models);
    if (place.url) {
      const tables = await withSession(database, listTables);
      onTestFinished(() => void spares.push({ key, place, tables }));
    }
    return database;
  };
}
