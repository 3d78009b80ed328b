import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { groupRows } from '../../../../core/src/browser/order';
import { all } from '../../../../core/src/store/Driver';
import { toTest } from '../../../../core/src/store/evaluate';
import { groupOrder } from '../../../../core/src/store/groupOrder';
import { liveRows } from '../../../../core/src/store/scope';
import { backUp, restore } from '../backup';
import { Session } from '../Session';
import { SqlDatabase } from '../SqlDatabase';
import { open, runSql, scratchFolder, usePlaces } from './places';
import { ITEMS, openShop, put, row, shop, signal } from './shop';

const live = liveRows('');
const dear = all(live, { op: 'gt', field: 'price', value: 2 });
const questions = [
  { where: live, sum: 'price' },
  { where: live, groupBy: 'day', prefix: 7, splitBy: 'colour', sum: 'price' },
  { where: dear, groupBy: 'colour' },
  { where: liveRows('ann'), groupBy: 'colour', language: 'tr', descending: true },
];

const item = fc.record({
  id: fc.constantFrom('a', 'b', 'c'),
  owner: fc.constantFrom('', '', 'ann'),
  price: fc.constantFrom(null, 'free', 0.25, 2, 3.5, -3.5, 4e18),
  day: fc.constantFrom(null, '2026-01-05', '2026-01-06', '2026-02-01'),
  colour: fc.constantFrom('çam', 'dut', '', true),
  fate: fc.constantFrom('stays', 'stays', 'stays', 'removed', 'deleted'),
});
const step = fc.record({
  items: fc.array(item, { minLength: 1, maxLength: 3 }),
  way: fc.constantFrom('plain', 'plain', 'unseen', 'takenBack', 'elsewhere', 'dropped'),
});

const write = (transaction, { id, owner, fate, ...data }) =>
  fate === 'deleted'
    ? transaction.delete(ITEMS, owner, id)
    : transaction.put(ITEMS, row(id, data, { owner, ...(fate === 'removed' && { removedAt: 1 }) }));

const reading = (database, work) => database.transaction(work, { mostlyReads: true });
const totalIn = (database) => reading(database, (transaction) => transaction.count(ITEMS, live));

async function expectRight(transaction) {
  const rows = await transaction.select(ITEMS, { where: all() });
  for (const question of questions) {
    const counted = groupRows(rows.filter(await toTest(question.where)), question);
    expect(await transaction.aggregate(ITEMS, question)).toEqual(
      counted.sort(groupOrder(question)).map((group) => ({
        ...group,
        sum: expect.closeTo(group.sum, Math.abs(group.sum) > 1e15 ? -4 : 9),
      })),
    );
  }
  expect(await transaction.count(ITEMS, dear)).toBe(rows.filter(await toTest(dear)).length);
}

function watchCounting() {
  const run = vi.spyOn(Session.prototype, 'run');
  return () => run.mock.calls.filter(([query]) => query.sql?.includes('count(*)')).length;
}

async function dropJournal(database) {
  const { upkeep } = SqlDatabase.behind(database);
  for (let round = 0; round < 2; round++) {
    upkeep.tidy();
    await upkeep.settled();
  }
}

const { kinds, sqlite, postgres } = usePlaces();

describe.each(kinds)('kept figures on $name', ({ newPlace }) => {
  it("stay right through writes, rollbacks, another instance's writes and the journal's end", async () => {
    const place = await newPlace();
    const [ours, theirs] = [await openShop(place), await open(place)];
    for (const { items, way } of fc.sample(step, { seed: 7, numRuns: 120 })) {
      const outcome = (way === 'elsewhere' ? theirs : ours).transaction(async (transaction) => {
        for (const one of items) await write(transaction, one);
        if (way === 'takenBack') throw new RangeError('Taken back.');
      });
      await outcome.catch((error) => expect(error).toBeInstanceOf(RangeError));
      if (way === 'dropped') await dropJournal(theirs);
      if (way !== 'unseen') await reading(ours, expectRight);
    }
    await dropJournal(ours);
    expect(await runSql(ours, 'select id, data from dashloom_journal')).toEqual([
      { id: null, data: null },
      { id: null, data: null },
    ]);
  });

  it('leave no deleted record in the journal of a server that never runs for an hour', async () => {
    const place = await newPlace();
    const earlier = await openShop(place);
    await put(earlier, [row('a', { price: 1 })]);
    expect(await totalIn(earlier)).toBe(1);
    await earlier.transaction((transaction) => transaction.delete(ITEMS, '', 'a'));
    const later = await openShop(place);
    await SqlDatabase.behind(later).upkeep.settled();
    expect(await runSql(later, 'select id, data from dashloom_journal')).toEqual([{ id: null, data: null }]);
    expect(await totalIn(earlier)).toBe(0);
  });

  it('follow a write without counting again, and with no drift', async () => {
    const database = await openShop(await newPlace());
    const sum = () =>
      reading(database, async (transaction) => (await transaction.aggregate(ITEMS, questions[0]))[0].sum);
    await put(database, [row('large', { price: 1e9 })]);
    const countings = watchCounting();
    await sum();
    for (let index = 0; index < 50; index++) await put(database, [row(`small ${index}`, { price: 0.1 })]);
    expect([await sum(), countings()]).toEqual([1_000_000_005, 1]);
  });

  it('give a transaction the figures of its own snapshot, when a later one has asked first', async () => {
    const database = await openShop(await newPlace());
    const [started, resume] = [signal(), signal()];
    await totalIn(database);
    const early = reading(database, async (transaction) => {
      await transaction.get(ITEMS, '', 'a');
      started.give();
      await resume.given;
      return transaction.count(ITEMS, live);
    });
    await started.given;
    await put(database, [row('a')]);
    expect(await totalIn(database)).toBe(1);
    resume.give();
    expect(await early).toBe(0);
  });

  it('follow a bulk write and a restore, and show a writer its own writes', async () => {
    const database = await openShop(await newPlace());
    await put(database, [row('a')]);
    expect(await totalIn(database)).toBe(1);
    const backup = `${scratchFolder()}/backup`;
    await backUp(database, backup);
    const seen = await reading(database, async (transaction) => {
      for (let index = 0; index < 250; index++) await transaction.put(ITEMS, row(`${index}`));
      return transaction.count(ITEMS, live);
    });
    expect([seen, await totalIn(database)]).toEqual([251, 251]);
    await restore(database, backup, { replace: true });
    expect(await totalIn(database)).toBe(1);
  });
});

it.runIf(postgres)('a write that commits after a later one is counted once, on PostgreSQL', async () => {
  const database = await openShop(await postgres.newPlace());
  const [written, resume] = [signal(), signal()];
  const slow = database.transaction(async (transaction) => {
    await transaction.put(ITEMS, row('slow'));
    written.give();
    await resume.given;
  });
  await written.given;
  await put(database, [row('quick')]);
  expect([await totalIn(database), await totalIn(database)]).toEqual([1, 1]);
  resume.give();
  await slow;
  expect([await totalIn(database), await totalIn(database)]).toEqual([2, 2]);
});

it("a start drops a SQLite file's tallies, with their triggers", async () => {
  const database = await openShop(await sqlite.newPlace());
  await runSql(
    database,
    `create table dashloom_tallies (live); create trigger dl_shop_tally_insert after insert on dashloom_bytes
    begin insert into dashloom_tallies values (1); end`,
  );
  await database.upgrade(shop);
  expect(await runSql(database, "select name from sqlite_schema where name like '%tall%'")).toEqual([]);
});
