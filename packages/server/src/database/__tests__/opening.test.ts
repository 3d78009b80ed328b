import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { sql } from '../kysely';
import { openDatabase } from '../openDatabase';
import { SqlDatabase } from '../SqlDatabase';
import { open, runSql, scratchFolder } from './places';
import { openShop } from './shop';

describe('a SQLite database', () => {
  it('is made in a new folder, private and durable', async () => {
    const dataFolder = path.join(scratchFolder(), 'new', 'data');
    const database = await openShop({ dataFolder });
    expect(database.label).toBe(path.join(dataFolder, 'dashloom.db'));
    const modes = ['', ...readdirSync(dataFolder)].map(
      (name) => statSync(path.join(dataFolder, name)).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
    expect(await runSql(database, 'pragma journal_mode')).toEqual([{ journal_mode: 'wal' }]);
    expect(await runSql(database, 'pragma synchronous')).toEqual([{ synchronous: 2 }]);
  });

  it('is not made where it must exist', async () => {
    const dataFolder = path.join(scratchFolder(), 'typo');
    await expect(openDatabase({ dataFolder, mustExist: true })).rejects.toThrow(
      /^There is no database at .*typo/,
    );
    expect(existsSync(dataFolder)).toBe(false);
  });

  it('is refused, and left alone, where the file is something else', async () => {
    const dataFolder = scratchFolder();
    const file = path.join(dataFolder, 'dashloom.db');
    writeFileSync(file, 'A shopping list');
    await expect(openDatabase({ dataFolder })).rejects.toThrow(
      `${file} cannot be opened: it is not a SQLite database.`,
    );
    expect(readFileSync(file, 'utf8')).toBe('A shopping list');
    await expect(openDatabase({ dataFolder: file })).rejects.toThrow(
      'a part of the path is a file, not a folder.',
    );
  });

  // Root may write anywhere.
  if (process.getuid?.()) {
    it('is refused in a folder that cannot be written', async () => {
      const dataFolder = path.join(scratchFolder(), 'data');
      mkdirSync(dataFolder, { mode: 0o500 });
      await expect(openDatabase({ dataFolder })).rejects.toThrow('cannot be opened: permission is denied.');
    });
  }

  it('survives parameters that libsql cannot take', async () => {
    const database = SqlDatabase.behind(await open({ dataFolder: scratchFolder() }));
    const select = (value) =>
      database.session('snapshot', (session) => session.run(sql`select ${value} as value`));
    expect(await select(true)).toEqual([{ value: 1 }]);
    await expect(select({})).rejects.toThrow('SQLite cannot take a parameter of the type object.');
  });
});

it.each([
  'secret',
  'mysql://ada:secret@127.0.0.1/shop',
  'postgres://ada:secret@127.0.0.1:port/shop',
  'postgres://ada:12/secret@127.0.0.1/shop',
  'postgres://ada:12#secret@127.0.0.1/shop',
])('refuses the URL %s without repeating it', async (url) => {
  const { message } = await openDatabase({ dataFolder: '', url }).catch((error) => error);
  expect(message).toMatch(/^The database URL is not valid\. .*$/);
  expect(message).not.toContain('secret');
});
