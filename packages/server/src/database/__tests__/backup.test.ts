import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { backUp, restore } from '../backup';
import { SqlTransaction } from '../SqlTransaction';
import { open, runSql, scratchFolder, usePlaces } from './places';
import { idsOf, ITEMS, model, openShop, overhear, put, row, rowsOf, shop } from './shop';

const { kinds, sqlite } = usePlaces();
const newFile = () => path.join(scratchFolder(), 'shop.backup');
const bytes = Uint8Array.from({ length: 200_000 }, (_, index) => index % 251);
const tables = [ITEMS, 'crm/lead', 'crm/$state'];

/** With a plugin that has since been turned off. */
async function stocked(place) {
  const database = await open(place);
  await database.upgrade({ ...shop, crm: { lead: model() } });
  const items = Array.from({ length: 250 }, (_, index) =>
    row(`${index}`, { value: index }, { owner: `${index % 3}` }),
  );
  await put(database, items);
  const odd = {
    created: 1_767_700_800_000_001,
    removedAt: 5,
    removedWith: 'a',
    text: '\0',
    sortKeys: { z: 1 },
  };
  await put(database, [row('\ud83d\0', { z: 'line\n\u2028', a: null }, odd)], 'crm/lead');
  await put(database, [row('state')], 'crm/$state');
  await database.upgrade(shop, (transaction) => transaction.putBytes('photo', bytes));
  return database;
}

async function contentOf(database) {
  const photo = await database.transaction((transaction) => transaction.getBytes('photo'));
  return JSON.stringify([await Promise.all(tables.map((table) => rowsOf(database, table))), photo?.join()]);
}

const repacked = (change) => (packed) => gzipSync(change(gunzipSync(packed).toString()));

describe.each(kinds)('a backup of $name', ({ newPlace }) => {
  it.each(kinds)('is restored whole into $name', async (target) => {
    const [source, copy, file] = [
      await stocked(await newPlace()),
      await open(await target.newPlace()),
      newFile(),
    ];
    expect(await backUp(source, file)).toEqual({ records: 251, files: 1 });
    expect(await restore(copy, file)).toEqual({ records: 251, files: 1 });
    await copy.upgrade(shop);
    expect(await contentOf(copy)).toBe(await contentOf(source));
    expect(await idsOf(copy, ITEMS, { where: { op: 'gt', field: 'value', value: 248 } })).toEqual(['249']);
  });

  it('is of one instant while another instance writes', async () => {
    const place = await newPlace();
    const [source, server, file] = [await stocked(place), await open(place), newFile()];
    const write = (count) =>
      server.transaction((transaction) =>
        Promise.all(tables.map((table) => transaction.put(table, row('tally', { count })))),
      );
    await write(0);
    let isDone = false;
    const backingUp = backUp(source, file).finally(() => (isDone = true));
    for (let count = 1; !isDone; count++) await write(count).then(() => new Promise(setImmediate));
    await backingUp;
    const tallies = gunzipSync(readFileSync(file))
      .toString()
      .match(/"count":\d+/g);
    expect(tallies).toEqual(tables.map(() => tallies[0]));
  });

  it('lets its own instance write meanwhile', async () => {
    const database = await stocked(await newPlace());
    vi.spyOn(SqlTransaction.prototype, 'getBytes').mockImplementationOnce(async () => {
      await put(database, [row('meanwhile')]);
      return bytes;
    });
    expect(await backUp(database, newFile())).toEqual({ records: 251, files: 1 });
    expect(await idsOf(database)).toContain('meanwhile');
  });

  it('replaces data only when asked, and then all of it', async () => {
    const [database, file] = [await stocked(await newPlace()), newFile()];
    await backUp(database, file);
    const before = await contentOf(database);
    await database.upgrade({ later: { thing: model() } });
    for (const table of [ITEMS, 'later/thing']) await put(database, [row('new')], table);
    await expect(restore(database, file)).rejects.toThrow('already holds data. Add --replace');
    expect(await idsOf(database)).toContain('new');
    const heard = await overhear(database);
    await restore(database, file, { replace: true });
    expect([await contentOf(database), await idsOf(database, 'later/thing')]).toEqual([before, []]);
    expect(heard.changes).toContainEqual([ITEMS, 'all']);
  });

  it('that is faulty is refused by its cause, and changes nothing', async () => {
    const [database, file] = [await stocked(await newPlace()), newFile()];
    await backUp(database, file);
    const packed = readFileSync(file);
    await put(database, [row('new')]);
    const before = await contentOf(database);
    for (const [spoil, cause] of [
      [() => '', 'is empty'],
      [() => 'id,name\n', 'is not a Dashloom backup'],
      [() => gzipSync('{"format":"other"}\n'), 'is not a Dashloom backup'],
      [() => gzipSync(bytes), 'is not a Dashloom backup'],
      [gunzipSync, 'is an unpacked backup'],
      [(whole) => whole.subarray(0, 12), 'is cut short'],
      [(whole) => whole.subarray(0, -200), 'is cut short'],
      [(whole) => whole.subarray(0, -2), 'is cut short'],
      [repacked((text) => text.replace(/{"end".*/, '')), 'is cut short'],
      [(whole) => whole.map((byte, index) => (index === whole.length - 6 ? ~byte : byte)), 'is damaged'],
      [
        repacked((text) => text.replace(/{"row".*\n/, '')),
        'is damaged: it has 260 entries, and should have 261',
      ],
      [repacked((text) => text.replace('"owner":""', '"owner":7')), 'is damaged: line 5 is not understood'],
      [repacked((text) => text.replace('"id":"3"', '"id":"0"')), 'is damaged: it holds the same id twice'],
      [repacked((text) => text + text), 'is damaged: line 264 is not understood'],
      [repacked((text) => text.replace('"version":1', '"version":2')), 'is from a newer release'],
    ] as const) {
      writeFileSync(file, spoil(packed));
      await expect(restore(database, file, { replace: true })).rejects.toThrow(`${file} ${cause}`);
    }
    await expect(restore(database, `${file}.typo`)).rejects.toThrow('cannot be read: there is no such file');
    expect(await contentOf(database)).toBe(before);
  });
});

describe('a backup file', () => {
  it('is private, and overwrites only another backup', async () => {
    const [database, file] = [await openShop(await sqlite.newPlace()), newFile()];
    await backUp(database, file);
    await put(database, [row('a')]);
    expect(await backUp(database, file)).toEqual({ records: 1, files: 0 });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    writeFileSync(file, 'A letter');
    for (const taken of [file, path.dirname(file)])
      await expect(backUp(database, taken)).rejects.toThrow('exists and is not a Dashloom backup');
    expect(readFileSync(file, 'utf8')).toBe('A letter');
  });

  it('stays as it was when a new backup fails', async () => {
    const [database, file] = [await stocked(await sqlite.newPlace()), newFile()];
    await backUp(database, file);
    const before = readFileSync(file);
    await runSql(database, 'drop table dashloom_bytes');
    await expect(backUp(database, file)).rejects.toThrow('dashloom_bytes');
    await expect(backUp(await open(await sqlite.newPlace()), file)).rejects.toThrow('holds no Dashloom data');
    expect([readFileSync(file), readdirSync(path.dirname(file))]).toEqual([before, ['shop.backup']]);
  });

  it('cannot be written into a missing folder', async () => {
    const file = path.join(newFile(), 'deeper');
    await expect(backUp(await openShop(await sqlite.newPlace()), file)).rejects.toThrow(
      `${file} cannot be written: there is no such file or folder.`,
    );
  });
});
