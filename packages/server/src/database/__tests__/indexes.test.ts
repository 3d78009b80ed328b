import { describe, expect, it } from 'vitest';
import { createStore } from '../../../../core/src/store/createStore';
import { sweep } from '../../../../core/src/store/sweep';
import { Changes } from '../../../../core/src/store/StoreContext';
import { sql } from '../kysely';
import { sqlNameOf } from '../names';
import { SqlDatabase } from '../SqlDatabase';
import { SqlTransaction } from '../SqlTransaction';
import { insertRows } from '../storedRows';
import { open, runSql, usePlaces } from './places';
import { ITEMS, model, openShop, row, shop } from './shop';

const models = {
  item: model({
    fields: ['id', 'price', 'title', 'colour', 'kind'],
    indexes: ['price', 'title', ['kind', '-title']],
    search: ['title'],
    figureIndexes: [['price', 'colour']],
  }),
  part: model({ scope: 'parent', parent: { model: 'item', field: 'itemId' }, fields: ['itemId'] }),
};
const numbers = Array.from({ length: 2000 }, (_, index) => index);
const rows = {
  item: (n) =>
    row(
      `${n}`,
      { price: n, title: `t${n}`, colour: n, kind: n % 2 },
      { created: n, sortKeys: { title: `t${n}` } },
    ),
  part: (n) => row(`${n}`, { itemId: `${n}` }, { created: n }),
  $history: (n) => row(`${n}`, { record: `${n}` }, { created: n }),
  $blobs: (n) => row(`${n}`, { idleSince: null }),
};

/** How each database words a plan. */
const dialects = {
  SQLite: {
    explain: 'explain query plan',
    byValue: /USING INDEX \w+_ix_\w+ \(owner=\? AND <expr>/,
    byRemoval: /USING INDEX \w+_ix_\w+ \(removed_at</,
    wholeSort: /TEMP B-TREE FOR ORDER BY/,
    indexNames: "select name from sqlite_schema where type = 'index' and sql is not null",
  },
  PostgreSQL: {
    explain: 'explain',
    byValue: /Index Cond: .*fields/,
    byRemoval: /Index Cond: \(removed_at </,
    wholeSort: /(?<!Incremental )Sort {2}\(/,
    indexNames:
      "select indexname as name from pg_indexes where schemaname = current_schema() and indexname not like '%pkey'",
  },
};

describe.each(usePlaces().kinds)('indexes on $name', ({ name, newPlace }) => {
  const { explain, byValue, byRemoval, wholeSort, indexNames } = dialects[name];

  /** Gives a function that gives the plans of the searches which some use of the real store makes. */
  async function stocked() {
    const database = SqlDatabase.behind(await open(await newPlace()));
    await database.upgrade({ shop: models });
    for (const [table, make] of Object.entries(rows)) {
      const sqlName = sqlNameOf(`shop/${table}`);
      await database.session('shared', (session) =>
        session.run(insertRows(sql.id(sqlName), numbers.map(make))),
      );
      // Autovacuum does this in time. SQLite has to do without.
      if (name === 'PostgreSQL') await runSql(database, `analyze ${sqlName}`);
    }
    return (use) =>
      database.session('shared', async (session) => {
        const plans = [];
        const transaction = new SqlTransaction(session);
        const explaining = new SqlTransaction({
          syntax: session.syntax,
          compile: (...input) => session.compile(...input),
          async run(query) {
            const steps = await session.run({ ...query, sql: `${explain} ${query.sql}` });
            plans.push(steps.map((step) => step.detail ?? step['QUERY PLAN']).join('\n'));
            return [];
          },
        });
        transaction.select = (...input) => explaining.select(...input);
        const context = {
          plugin: { id: 'shop', models },
          transaction,
          now: new Date(),
          changes: new Changes(),
        };
        await use(createStore(context), context);
        return plans;
      });
  }

  it('serve filters, parents and the sweep', async () => {
    const plansOf = await stocked();
    for (const where of [
      { price: 7 },
      { price: { in: [7, 8] } },
      { price: { gt: 7, lt: 20 } },
      { title: 't7' },
      { title: { empty: true } },
    ])
      expect(await plansOf(({ item }) => item.find({ where }))).toEqual([expect.stringMatching(byValue)]);
    const sortedByAnother = ({ item }) => item.find({ where: { price: 7 }, sort: '-title', limit: 25 });
    for (const use of [
      sortedByAnother,
      ({ part }) => part.find({ where: { itemId: '7' } }),
      ({ item }) => item.remove('7'),
    ])
      expect(await plansOf(use)).toEqual([expect.stringMatching(byValue)]);
    const ofSweep = await plansOf((_store, context) => sweep(context));
    expect(ofSweep).toEqual(
      [byRemoval, byRemoval, byValue, /(USING INDEX|Index Scan using) \w+history/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
    // History is read from its oldest entry, and only as far as it has expired.
    expect(ofSweep[3]).not.toMatch(wholeSort);
    expect(await plansOf(({ item }) => item.find({ where: { colour: 7 } }))).toEqual([
      expect.not.stringMatching(byValue),
    ]);
  });

  it('for figures do not take the place of those that give a filtered page its order', async () => {
    const plansOf = await stocked();
    const [plan] = await plansOf(({ item }) =>
      item.find({ where: { price: 7 }, sort: '-$created', limit: 10 }),
    );
    expect(plan).not.toMatch(dialects.SQLite.wholeSort);
  });

  it('are not needed to find records by id', async () => {
    const plansOf = await stocked();
    for (const id of ['7', { in: ['7', '8'] }])
      expect(await plansOf(({ item }) => item.find({ where: { id } }))).toEqual([
        expect.stringMatching(/\(owner=\? AND id=\?\)|_pkey/),
      ]);
  });

  it('give a page its order, in both directions', async () => {
    const plansOf = await stocked();
    const planFor = async (sort) => (await plansOf(({ item }) => item.find({ sort, limit: 25 })))[0];
    for (const sort of ['', '-$created', 'price', '-price', 'title', '-title']) {
      expect(await planFor(sort), sort).toMatch(/_ix_/);
      expect(await planFor(sort), sort).not.toMatch(wholeSort);
    }
    expect(await planFor('colour')).toMatch(wholeSort);
  });

  it('of several fields give a filtered page its order', async () => {
    const plansOf = await stocked();
    const [plan] = await plansOf(({ item }) => item.find({ where: { kind: 1 }, sort: '-title', limit: 5 }));
    expect(plan).toMatch(byValue);
    expect(plan).not.toMatch(wholeSort);
  });

  it("follow the models, and leave an operator's own alone", async () => {
    const database = await openShop(await newPlace());
    const names = async () => new Set((await runSql(database, indexNames)).map((index) => index.name));
    await runSql(database, `create index mine on ${sqlNameOf(ITEMS)} (version)`);
    const before = await names();
    await database.upgrade({ shop: { item: model() } });
    expect((await names()).size).toBe(before.size - 2);
    await database.upgrade(shop);
    expect(await names()).toEqual(before);
    expect(before).toContain('mine');
  });
});
