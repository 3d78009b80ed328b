import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sqlNameOf } from '../names';
import { openDatabase } from '../openDatabase';
import { toNotices } from '../postgres/notices';
import { open, queryPostgres, runSql, usePlaces } from './places';
import { idsOf, ITEMS, openShop, overhear, put, row, signal } from './shop';

const { postgres } = usePlaces();
const patiently = { timeout: 30_000 };
const unavailable = { name: 'ApiError', status: 503, code: 'unavailable' };

it('sends a gap in place of an announcement that cannot be split to fit', () => {
  expect(toNotices('me', [[ITEMS, ['a'.repeat(9000), 'bo']]])).toEqual([
    { sender: 'me' },
    { sender: 'me', changes: [[ITEMS, ['bo']]] },
  ]);
});

function describePostgres() {
  const refusalOf = (url) =>
    openDatabase({ dataFolder: '', url: String(url) }).catch((error) => error.message);

  it('names the cause when it cannot be opened, and never the password', async () => {
    const changed = (parts) => Object.assign(new URL(postgres.url), parts);
    const { host, pathname } = changed();
    const label = `postgres://dashloom@${host}`;
    expect((await open({ url: postgres.url })).label).toBe(label + pathname);
    await queryPostgres(
      postgres.url,
      "create database latin encoding 'LATIN1' locale 'C' template template0",
    );
    for (const [parts, ending] of [
      [{ password: 'wrong' }, `${pathname} cannot be opened: the user or the password is wrong.`],
      [
        { password: '', search: 'password=wrong' },
        `${pathname} cannot be opened: the user or the password is wrong.`,
      ],
      [{ pathname: '/typo' }, '/typo cannot be opened: there is no such database, so create it first.'],
      [{ pathname: '/latin' }, '/latin cannot be opened: its encoding is LATIN1, and it must be UTF8.'],
    ] as const)
      expect(await refusalOf(changed(parts))).toBe(label + ending);
  });

  it('tells each instance once of an announcement of any size, and of no wider audience', async () => {
    const place = await postgres.newPlace();
    const instances = [await open(place), await open(place)];
    const heard = await Promise.all(instances.map(overhear));
    const users = Array.from({ length: 3000 }, (_, index) => `مستخدم ${index}`);
    instances[0].publish([
      [ITEMS, users],
      ['shop/part', 'all'],
    ]);
    await expect.poll(() => heard[1].changes.at(-1), patiently).toEqual(['shop/part', 'all']);
    instances[1].publish([['shop/last', []]]);
    await expect.poll(() => heard[0].changes.at(-1), patiently).toEqual(['shop/last', []]);
    for (const { changes, gaps } of heard) {
      expect(changes.filter(([table]) => table === ITEMS).flatMap(([, audience]) => audience)).toEqual(users);
      expect(gaps).toBe(0);
    }
  });

  it('sends what was published just before closing', async () => {
    const place = await postgres.newPlace();
    const [command, server] = [await open(place), await open(place)];
    const heard = await overhear(server);
    command.publish([[ITEMS, 'all']]);
    await command.close();
    await expect.poll(() => heard.changes, patiently).toEqual([[ITEMS, 'all']]);
  });

  it('does not run a transaction again when the connection is lost during its commit', async () => {
    const database = await openShop(await postgres.newPlace());
    await runSql(
      database,
      `create function hang_up() returns trigger language plpgsql
         as 'begin perform pg_terminate_backend(pg_backend_pid()); return null; end';
       create constraint trigger at_commit after insert on ${sqlNameOf(ITEMS)}
         initially deferred for each row execute function hang_up()`,
    );
    const work = vi.fn((transaction) => transaction.put(ITEMS, row('a')));
    await expect(database.transaction(work)).rejects.toMatchObject({
      ...unavailable,
      message: expect.stringContaining('may or may not have been stored'),
    });
    expect(work).toHaveBeenCalledOnce();
    await database.ping();
  });

  it('answers 503 while the server is away, and then goes on and reports the gap', async () => {
    const place = await postgres.newPlace();
    const [database, other] = [await openShop(place), await open(place)];
    const heard = await overhear(database);
    const [begun, stopped] = [signal(), signal()];
    const interrupted = database.transaction(async (transaction) => {
      await transaction.put(ITEMS, row('lost'));
      begun.give();
      await stopped.given;
      await transaction.get(ITEMS, '', 'lost').catch(() => undefined);
    });
    await begun.given;
    onTestFinished(() => postgres.cluster.start());
    await postgres.cluster.stop();
    stopped.give();
    await expect(interrupted).rejects.toMatchObject(unavailable);
    await expect(put(database, [row('refused')])).rejects.toMatchObject(unavailable);
    await expect(other.ping()).rejects.toMatchObject(unavailable);
    expect(await refusalOf(postgres.url)).toMatch(/cannot be opened: nothing is listening there\.$/);
    other.publish([['shop/missed', 'all']]);

    await postgres.cluster.start();
    await expect.poll(() => heard.gaps, patiently).toBeGreaterThan(0);
    await put(database, [row('stored')]);
    expect(await idsOf(other)).toEqual(['stored']);
    other.publish([[ITEMS, 'all']]);
    await expect.poll(() => heard.changes, patiently).toContainEqual([ITEMS, 'all']);
  });
}

if (postgres) describe('PostgreSQL', describePostgres);
