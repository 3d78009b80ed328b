import { describe, expect, it, vi } from 'vitest';
import { all } from '../../../../core/src/store/Driver';
import { liveRows } from '../../../../core/src/store/scope';
import { sqlNameOf, tableRef } from '../names';
import { Session } from '../Session';
import { SqlDatabase } from '../SqlDatabase';
import { ThreadConnection } from '../sqlite/ThreadConnection';
import { insertRows } from '../storedRows';
import { open, queryPostgres, runSql, usePlaces } from './places';
import { ITEMS, model, put, row, signal } from './shop';

const { kinds, sqlite, postgres } = usePlaces();
const models = { shop: { item: model({ search: ['title'] }) } };

const worded = (id, text) => row(id, {}, { text });
const odd = [
  'quokka',
  'sub-quokkas',
  '100%_x\\y',
  '100ab',
  'a"b*c or',
  'شمس',
  '😀😀😀',
  'nul\u0000in',
  '東京都',
];
const stock = [
  ...odd.map((text) => worded(text, text)),
  ...Array.from({ length: 2100 }, (_, index) => worded(`${index}`, `plain ${index}`)),
];
const words = [...odd, 'uok', 'qu', '0%_', '0_', 'x\\y', '"b*', '😀😀', '\u0000in', 'plain', '209', 'okkx'];

async function stocked(place) {
  const database = SqlDatabase.behind(await open(place));
  await database.upgrade(models);
  await database.session('shared', (session) => session.run(insertRows(tableRef(ITEMS), stock)));
  database.upkeep.noteWrites(new Map([[ITEMS, stock.length]]));
  await database.upkeep.settled();
  return database;
}

const reading = (database, work) => database.transaction(work, { mostlyReads: true });
const holding = (word) => all(liveRows(''), { op: 'text', word });
const hitsOf = async (database, word) =>
  (await reading(database, (transaction) => transaction.select(ITEMS, { where: holding(word) })))
    .map(({ id }) => id)
    .toSorted();

async function expectHits(database, rows) {
  for (const word of words)
    expect(await hitsOf(database, word), word).toEqual(
      rows.flatMap(({ id, text }) => (text.includes(word) ? id : [])).toSorted(),
    );
}

describe.each(kinds)('a search on $name', ({ name, newPlace }) => {
  it('finds by its index what reading every row would, straight after a write too', async () => {
    const database = await stocked(await newPlace());
    await expectHits(database, stock);
    const changed = [worded('7', 'now a quokka'), worded('quokka', 'no more'), worded('new', 'quokka')];
    await put(database, changed);
    await database.transaction((transaction) => transaction.delete(ITEMS, '', '100ab'));
    const rows = [...stock.filter(({ id }) => !['7', 'quokka', '100ab'].includes(id)), ...changed];
    await expectHits(database, rows);
    database.upkeep.tidy();
    await database.upkeep.settled();
    await expectHits(database, rows);

    const run = vi.spyOn(Session.prototype, 'run');
    await reading(database, (transaction) => transaction.count(ITEMS, { op: 'text', word: 'quokka' }));
    const query = run.mock.calls.at(-1)[0];
    const explain = name === 'SQLite' ? 'explain query plan' : 'explain';
    const plan = await database.session('snapshot', async (session) => {
      // So few rows are quick to read through.
      if (name !== 'SQLite') await session.run({ sql: 'set local enable_seqscan = off', parameters: [] });
      return session.run({ ...query, sql: `${explain} ${query.sql}` });
    });
    expect(JSON.stringify(plan)).toMatch(/INTEGER PRIMARY KEY \(rowid=\?\)|Index Cond: \(search_text ~~/);
  });
});

it.runIf(postgres)('a search on PostgreSQL works where its user may not install pg_trgm', async () => {
  const url = new URL(await postgres.cluster.createDatabase());
  await queryPostgres(url.href, "create role humble login password 'x'; create schema authorization humble");
  Object.assign(url, { username: 'humble', password: 'x' });
  const database = await stocked({ dataFolder: '', url: url.href });
  expect(await runSql(database, "select 1 from pg_extension where extname = 'pg_trgm'")).toEqual([]);
  await expectHits(database, stock);
});

describe('on SQLite', () => {
  it('a start mends the index of words in a copy whose rows are numbered anew', async () => {
    const database = await stocked(await sqlite.newPlace());
    await runSql(database, `update ${sqlNameOf(ITEMS)} set rowid = rowid + 5000`);
    await database.upgrade(models);
    await expectHits(database, stock);
    await database.upkeep.settled();
    await expectHits(database, stock);
  });

  it('so it does where the writes that it has yet to take in hide the new numbers', async () => {
    const database = await stocked(await sqlite.newPlace());
    const [gone, added] = [stock[0], worded('new', 'quokka')];
    await put(database, [added]);
    await database.transaction((transaction) => transaction.delete(ITEMS, '', gone.id));
    await runSql(database, `update ${sqlNameOf(ITEMS)} set rowid = rowid - 1`);
    await database.upgrade(models);
    await expectHits(database, [...stock.slice(1), added]);
  });

  it('a read that may take long runs on another thread, and one by key does not', async () => {
    const database = await stocked(await sqlite.newPlace());
    const elsewhere = vi.spyOn(ThreadConnection.prototype, 'run');
    await reading(database, (transaction) => transaction.get(ITEMS, '', '7'));
    expect(elsewhere).not.toHaveBeenCalled();
    expect(await hitsOf(database, 'qu')).toHaveLength(2);
    expect(elsewhere).toHaveBeenCalled();
  });

  it('so does one that was quick before an import', async () => {
    const database = await stocked(await sqlite.newPlace());
    const elsewhere = vi.spyOn(ThreadConnection.prototype, 'run');
    async function isSentElsewhere() {
      elsewhere.mockClear();
      await reading(database, (transaction) => transaction.select(ITEMS, { where: liveRows(''), limit: 1 }));
      return elsewhere.mock.calls.length > 0;
    }
    await expect.poll(isSentElsewhere).toBe(false);
    await put(database, stock.slice(0, 1000));
    expect(await isSentElsewhere()).toBe(true);
  });

  it('such a read can go on to write, and fails with its own cause', async () => {
    const database = await stocked(await sqlite.newPlace());
    await reading(database, async (transaction) =>
      transaction.put(ITEMS, worded('sum', `total ${await transaction.count(ITEMS, holding('qu'))}`)),
    );
    expect(await hitsOf(database, 'total 2')).toEqual(['sum']);
    const failing = reading(database, async (transaction) => {
      await transaction.count(ITEMS, holding('pl'));
      await transaction.get('shop/unknown', '', 'a');
    });
    await expect(failing).rejects.toThrow(/no such table: dl_shop_unknown/);
  });

  it('reads and the health check go on while a write is under way', async () => {
    const database = await stocked(await sqlite.newPlace());
    const [written, resume] = [signal(), signal()];
    const writing = database.transaction(async (transaction) => {
      await transaction.put(ITEMS, worded('late', 'quokka'));
      written.give();
      await resume.given;
    });
    await written.given;
    await database.ping();
    expect([await hitsOf(database, 'quokka'), await hitsOf(database, 'qu')]).toEqual([
      ['quokka', 'sub-quokkas'],
      ['quokka', 'sub-quokkas'],
    ]);
    resume.give();
    await writing;
  });
});
