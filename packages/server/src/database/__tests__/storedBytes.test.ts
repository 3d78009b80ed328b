import { randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { sql } from '../kysely';
import { SqlDatabase } from '../SqlDatabase';
import { fileIds } from '../storedBytes';
import { runSql, usePlaces } from './places';
import { openShop } from './shop';

const { kinds } = usePlaces();

const long = randomBytes(11 * 2 ** 19 + 7);

describe.each(kinds)('a long file on $name', ({ newPlace }) => {
  it('is read whole or piece by piece, is listed once for a backup, and leaves nothing behind', async () => {
    const database = await openShop(await newPlace());
    await database.transaction(async (transaction) => {
      await transaction.putBytes('a', long);
      await transaction.putBytes('a0', Uint8Array.of(1));
    });
    await database.transaction(async (transaction) => {
      expect(long.compare(await transaction.getBytes('a'))).toBe(0);
      expect(long.subarray(-7).compare(await transaction.getBytes('a', 11))).toBe(0);
    });
    expect([...(await SqlDatabase.behind(database).session('snapshot', fileIds))]).toEqual(['a', 'a0']);
    await database.transaction((transaction) => transaction.putBytes('a', undefined));
    expect(await runSql(database, 'select id from dashloom_bytes')).toEqual([{ id: 'a0' }]);
  });

  it('is read where it was stored as one value', async () => {
    const database = await openShop(await newPlace());
    await SqlDatabase.behind(database).session('shared', (session) =>
      session.write(sql`insert into dashloom_bytes (id, bytes) values ('a', ${long})`),
    );
    for (const piece of [undefined, 0])
      expect(
        long.compare(await database.transaction((transaction) => transaction.getBytes('a', piece))),
      ).toBe(0);
  });
});
