// A set-up file of Vitest's, which puts SQLite beneath every `testPlugin`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { mapValues } from '../../../../core/src/manifest/json';
import { testDriver } from '../../../../core/src/testing/testDriver';
import { openDatabase } from '../openDatabase';
import { layOutSqlite } from './laidOut';

const cleanUps = [];

testDriver.create = async (app) => {
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'dashloom-plugin-'));
  await layOutSqlite(
    dataFolder,
    mapValues(app.plugins, ({ models }) => models),
  );
  const database = await openDatabase({ dataFolder });
  cleanUps.push(() => database.close().then(() => rmSync(dataFolder, { recursive: true, force: true })));
  return database;
};

// Not after each test, since the tests of a file may share one app.
afterAll(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));
