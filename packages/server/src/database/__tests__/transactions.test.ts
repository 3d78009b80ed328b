import { describe, expect, it, vi } from 'vitest';
import { all } from '../../../../core/src/store/Driver';
import { Session } from '../Session';
import { open, runSql, usePlaces } from './places';
import { idsOf, ITEMS, model, openShop, overhear, put, row, rowsOf, shop, signal } from './shop';

const { kinds, sqlite } = usePlaces();

async function increment(transaction) {
  const counter = await transaction.get(ITEMS, '', 'counter');
  await transaction.put(ITEMS, row('counter', { value: (counter?.data.value ?? 0) + 1 }));
}

describe.each(kinds)('on $name', ({ newPlace }) => {
  async function twoInstances() {
    const place = await newPlace();
    return [await openShop(place), await openShop(place)];
  }

  describe('a transaction', () => {
    it.each([
      ['lets errors pass', increment],
      ['swallows errors', (transaction) => increment(transaction).catch(() => undefined)],
      [
        'throws errors of its own in their place',
        (transaction) => increment(transaction).catch(() => Promise.reject(new Error('Mine'))),
      ],
    ])('that %s loses no update among fifty over two instances', async (_how, work) => {
      const instances = await twoInstances();
      await Promise.all(Array.from({ length: 50 }, (_, index) => instances[index % 2].transaction(work)));
      expect(await rowsOf(instances[0])).toEqual([row('counter', { value: 50 })]);
    });

    it('is run again when another instance has changed what it counted', async () => {
      const instances = await twoInstances();
      const counted = [signal(), signal()];
      await Promise.all(
        instances.map((database, index) =>
          database.transaction(async (transaction) => {
            const count = await transaction.count(ITEMS, all());
            counted[index].give();
            await counted[1 - index].given;
            if (count === 0) await transaction.put(ITEMS, row(`by ${index}`));
          }),
        ),
      );
      expect(await rowsOf(instances[0])).toHaveLength(1);
    });

    it('that writes many rows sends them in batches, and reads each as it last left it', async () => {
      const database = await openShop(await newPlace());
      const many = Array.from({ length: 520 }, (_, index) => row(`${1000 + index}`));
      const sent = vi.spyOn(Session.prototype, 'write');
      await database.transaction(async (transaction) => {
        for (const each of many) await transaction.put(ITEMS, each);
        expect(sent).toHaveBeenCalledTimes(50 + 9);
        await transaction.put(ITEMS, row('1519', { value: 2 }));
        await transaction.delete(ITEMS, '', '1518');
        expect(await transaction.get(ITEMS, '', '1519')).toEqual(row('1519', { value: 2 }));
        await transaction.put(ITEMS, row('counted'));
        expect(await transaction.count(ITEMS, all())).toBe(520);
        await transaction.put(ITEMS, row('last'));
      });
      const last = [row('1519', { value: 2 }), row('counted'), row('last')];
      expect(await rowsOf(database)).toEqual([...many.slice(0, 518), ...last]);
    });

    it('fails whole if the last of its many rows is refused', async () => {
      const database = await openShop(await newPlace());
      const many = Array.from({ length: 60 }, (_, index) => row(`${index}`));
      await expect(put(database, [...many, row('bad', {}, { version: null })])).rejects.toThrow(/not.null/i);
      expect(await rowsOf(database)).toEqual([]);
    });

    it('stores nothing after a statement has failed, even if that was caught', async () => {
      const database = await openShop(await newPlace());
      const careless = database.transaction(async (transaction) => {
        await transaction.put(ITEMS, row('a'));
        await transaction.put('shop/unknown', row('b')).catch(() => undefined);
      });
      await expect(careless).rejects.toThrow(/dl_shop_unknown/);
      expect(await rowsOf(database)).toEqual([]);
    });

    it("is not run again for an error of the work's own that looks like a conflict", async () => {
      const database = await openShop(await newPlace());
      const error = Object.assign(new Error('Mine'), { code: 'SQLITE_BUSY' });
      const work = vi.fn(() => Promise.reject(error));
      await expect(database.transaction(work)).rejects.toBe(error);
      expect(work).toHaveBeenCalledOnce();
    });

    it('throws when it is used after its end', async () => {
      const database = await openShop(await newPlace());
      const kept = await database.transaction(async (transaction) => transaction);
      await expect(kept.put(ITEMS, row('late'))).rejects.toThrow('The transaction has ended.');
      expect(await rowsOf(database)).toEqual([]);
    });

    it('under way is finished by close, which refuses new ones', async () => {
      const [closing, other] = await twoInstances();
      const resume = signal();
      const slow = closing.transaction((transaction) => resume.given.then(() => increment(transaction)));
      const closed = closing.close();
      await expect(closing.ping()).rejects.toMatchObject({ status: 503 });
      resume.give();
      await Promise.all([slow, closed]);
      expect(await idsOf(other)).toEqual(['counter']);
    });
  });

  describe('an upgrade', () => {
    it("by two instances at once lets each see the other's work", async () => {
      const place = await newPlace();
      const instances = await Promise.all([open(place), open(place)]);
      await Promise.all(instances.map((database) => database.upgrade(shop, increment)));
      expect(await rowsOf(instances[0])).toEqual([row('counter', { value: 2 })]);
    });

    it("loses no update to another instance's requests", async () => {
      const [serving, starting] = await twoInstances();
      await Promise.all(
        Array.from({ length: 20 }, (_, index) =>
          index % 4 ? serving.transaction(increment) : starting.upgrade(shop, increment),
        ),
      );
      expect(await rowsOf(serving)).toEqual([row('counter', { value: 20 })]);
    });

    it('that fails changes nothing', async () => {
      const database = await openShop(await newPlace());
      const failing = database.upgrade({ ...shop, crm: { lead: model() } }, async (transaction) => {
        await increment(transaction);
        throw new Error('Bad migration');
      });
      await expect(failing).rejects.toThrow('Bad migration');
      expect(await rowsOf(database)).toEqual([]);
      await expect(rowsOf(database, 'crm/lead')).rejects.toThrow(/dl_crm_lead/);
    });

    it('keeps the tables of plugins that are not listed', async () => {
      const database = await openShop(await newPlace());
      await put(database, [row('a')]);
      await database.upgrade({ crm: { lead: model() } });
      expect(await idsOf(database)).toEqual(['a']);
    });

    it('marks format 1 as 2, so that a release which cannot read files in pieces refuses it', async () => {
      const database = await openShop(await newPlace());
      await runSql(database, 'update dashloom_format set version = 1');
      await database.upgrade(shop);
      expect(await runSql(database, 'select version from dashloom_format')).toEqual([{ version: 2 }]);
    });

    it('refuses a newer format, and leaves it untouched', async () => {
      const database = await openShop(await newPlace());
      await runSql(database, 'update dashloom_format set version = 3');
      await expect(database.upgrade({ ...shop, crm: {} }, increment)).rejects.toThrow(
        `${database.label} has format 3, and this release reads up to 2. It is untouched`,
      );
      expect(await runSql(database, 'select name from dashloom_tables')).toHaveLength(4);
      expect(await rowsOf(database)).toEqual([]);
    });

    it('keeps apart models whose names differ only in case, or only far along', async () => {
      const database = await open(await newPlace());
      const names = ['orderLine', 'orderline', `${'long'.repeat(20)}A`, `${'long'.repeat(20)}B`];
      const models = { shop: Object.fromEntries(names.map((name) => [name, shop.shop.item])) };
      await database.upgrade(models);
      await database.upgrade(models);
      for (const name of names) await put(database, [row(name)], `shop/${name}`);
      for (const name of names) expect(await idsOf(database, `shop/${name}`)).toEqual([name]);
    });
  });

  it('tells its own listeners of an announcement, even after one that throws', async () => {
    const database = await openShop(await newPlace());
    const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
    await database.listen({ onChanges: () => expect.unreachable(), onGap: () => undefined });
    const heard = await overhear(database);
    database.publish([[ITEMS, ['ada']]]);
    expect(heard.changes).toEqual([[ITEMS, ['ada']]]);
    expect(logged).toHaveBeenCalledOnce();
    logged.mockRestore();
  });
});

describe('a SQLite file that another connection uses', () => {
  it('is read meanwhile, and written once the lock is free', async () => {
    const place = await sqlite.newPlace();
    const [command, server] = [await openShop(place), await openShop(place)];
    const [locked, tried, release] = [signal(), signal(), signal()];
    const holding = command.transaction(async (transaction) => {
      await increment(transaction);
      locked.give();
      await release.given;
    });
    await locked.given;
    const waiting = server.transaction((transaction) => increment(transaction).finally(tried.give));
    await tried.given;
    // The lock's holder shares this event loop, so a wait that froze it would never end.
    expect(await rowsOf(server)).toEqual([]);
    release.give();
    await Promise.all([holding, waiting]);
    expect(await rowsOf(server)).toEqual([row('counter', { value: 2 })]);
  });

  it('reports a gap after each of its writes', async () => {
    const place = await sqlite.newPlace();
    const [command, server] = [await openShop(place), await openShop(place)];
    const heard = await overhear(server);
    for (const gaps of [1, 2]) {
      await command.transaction(increment);
      await expect.poll(() => heard.gaps, { timeout: 20_000 }).toBe(gaps);
    }
  });
});
