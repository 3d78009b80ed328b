import { expect } from '@playwright/test';
import { hasPostgres } from '../../packages/server/src/__tests__/postgres';
import { apiClient, signedInClient } from '../support/apiClient';
import { dashloom, dashloomWith, noBuildTools } from '../support/cli';
import { apiTest as test, fewAppsConfig, serverConfig } from '../support/server';

test.use({ served: fewAppsConfig });

async function expectNoLostUpdate(urls: string[]) {
  const { token } = await signedInClient(urls[0], 'admin');
  const clients = urls.map((url) => apiClient(url, token));
  const replies = await Promise.all(
    Array.from({ length: 50 }, (_none, index) => clients[index % clients.length].post('vault/counter')),
  );
  expect(replies.map(({ body }) => body.value).toSorted((a, b) => a - b)).toEqual(
    Array.from({ length: 50 }, (_none, index) => index + 1),
  );
}

async function expectKillLosesNothing(start) {
  const first = await start();
  const admin = await signedInClient(first.url, 'admin');
  const acknowledged: string[] = [];
  const writers = Array.from({ length: 8 }, async () => {
    for (;;) acknowledged.push((await admin.post('vault/secrets', { text: 'Kept' })).body.id);
  });
  const ended = Promise.allSettled(writers);
  await expect.poll(() => acknowledged.length).toBeGreaterThan(100);
  await first.stop('SIGKILL');
  await ended;
  const stored = (await apiClient((await start()).url, admin.token).get('vault/secrets')).body.map(
    ({ id }) => id,
  );
  expect(acknowledged.filter((id) => !stored.includes(id))).toEqual([]);
}

test('on SQLite, no concurrent update is lost, and SIGKILL loses nothing acknowledged', async ({
  startServer,
}) => {
  await expectNoLostUpdate([(await startServer(['--demo'])).url, (await startServer(['--demo'])).url]);
  await expectKillLosesNothing(() => startServer(['--demo']));
});

if (hasPostgres) {
  test('on PostgreSQL, two instances that start together share users, files, events and limits', async ({
    postgres,
    startServer,
  }) => {
    const DATABASE_URL = await postgres.createDatabase();
    const [one, two] = await Promise.all([
      startServer(['--demo', '--database-url', DATABASE_URL]),
      startServer(['--demo'], { DATABASE_URL }),
    ]);
    const onOne = await signedInClient(one.url, 'admin');
    const onTwo = apiClient(two.url, onOne.token);
    const stream = await onTwo.listen();
    const file = (await onOne.upload('contract')).body.id;
    await onOne.post('vault/secrets', { text: 'Shared', file });
    await expect.poll(() => stream.text).toContain('vault/secret');
    expect(await (await onTwo.send(`vault/files/${file}`)).text()).toBe('contract');
    const back = await onOne.listen();
    await onTwo.post('todo-app/new-todo', { title: 'From the second' });
    await expect.poll(() => back.text).toContain('todo/todo');
    await expectNoLostUpdate([one.url, two.url]);

    const guesses = Array.from({ length: 12 }, (_none, index) =>
      apiClient([one, two][index % 2].url).post('auth', { email: 'staff', password: 'wrong' }),
    );
    expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(2);
    expect(one.output()).not.toContain(new URL(DATABASE_URL).password);
    await expectKillLosesNothing(() => startServer(['--demo'], { DATABASE_URL }));
  });

  test('the server outlives a restart of PostgreSQL', async ({ postgres, startServer }) => {
    const { url } = await startServer(['--demo'], { DATABASE_URL: await postgres.createDatabase() });
    const admin = await signedInClient(url, 'admin');
    const health = async () => (await fetch(`${url}healthz`)).status;
    await postgres.stop();
    expect(await health()).toBe(503);
    expect(await admin.post('vault/counter')).toMatchObject({
      status: 503,
      body: { error: { code: 'unavailable' } },
    });
    await postgres.start();
    await expect.poll(health).toBe(200);
    const stream = await admin.listen();
    expect((await admin.post('vault/counter')).body.value).toBe(1);
    await expect.poll(() => stream.text).toMatch(/vault\/counter|"\*"/);
  });

  test('a backup of a running SQLite server restores into PostgreSQL', async ({
    postgres,
    startServer,
    data,
  }) => {
    // Of every plugin, so that each kind of sample makes the journey.
    const wholeApp = ['--demo', '--config', serverConfig];
    const before = await signedInClient((await startServer(wholeApp)).url, 'staff');
    const filesBackedUp = (to: string) =>
      Number(
        /files: (\d+)/.exec(dashloomWith({ env: noBuildTools }, 'backup', to, '--data', data).stdout)![1],
      );
    const sampleFiles = filesBackedUp(`${data}/samples.backup`);
    const file = (await before.upload('contract')).body.id;
    const { body: secret } = await before.post('vault/secrets', { text: 'Işık', file });
    const [backup, DATABASE_URL] = [`${data}/all.backup`, await postgres.createDatabase()];
    expect(filesBackedUp(backup)).toBe(sampleFiles + 1);
    expect(
      dashloomWith({ env: noBuildTools }, 'restore', backup, '--database-url', DATABASE_URL).status,
    ).toBe(0);
    expect(dashloom('restore', backup, '--database-url', DATABASE_URL)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--replace'),
    });

    const after = apiClient((await startServer(wholeApp, { DATABASE_URL })).url, before.token);
    expect((await after.get('vault/secrets?q=isik')).body).toEqual([secret]);
    expect(await (await after.send(`vault/files/${file}`)).text()).toBe('contract');
  });
}
