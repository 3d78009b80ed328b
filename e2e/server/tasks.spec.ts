import { expect } from '@playwright/test';
import { hasPostgres } from '../../packages/server/src/__tests__/postgres';
import { HOOK_SECRET, startReceiver } from '../../packages/server/src/webhooks/__tests__/receiver';
import { apiClient, signedInClient } from '../support/apiClient';
import { apiTest as test, fewAppsConfig } from '../support/server';

test.use({ served: fewAppsConfig });
// These come last, when the other worker has nothing else to do.
test.describe.configure({ mode: 'parallel' });

async function expectEveryChangeDelivered(start) {
  const shaky = await startReceiver(() => undefined);
  const sound = await startReceiver();
  const env = { HOOK_SECRET, SENT_URL: shaky.url, GONE_URL: sound.url };
  const [one, two] = await Promise.all([start(env), start(env)]);
  const { token } = await signedInClient(one.url, 'admin');
  const committed: string[] = [];
  async function write(servers, count: number) {
    for (let index = 0; index < count; index++) {
      const client = apiClient(servers[index % servers.length].url, token);
      committed.push((await client.post('dispatch/parcels', { name: 'Box', state: 'sent' })).body.id);
      if (index % 10 === 0)
        expect((await client.post('dispatch/run', { states: ['sent'], fails: true })).status).toBe(400);
    }
  }

  // While it takes nothing, requests are answered and the other receiver is served.
  await write([one, two], 100);
  await apiClient(one.url, token).send(`dispatch/parcels/${committed[0]}`, { method: 'DELETE' });
  await expect.poll(() => sound.taken.length).toBe(1);
  await expect.poll(() => shaky.seen.length).toBeGreaterThan(0);
  expect(shaky.taken).toEqual([]);

  await Promise.all([one.stop('SIGKILL'), two.stop('SIGKILL')]);
  shaky.seen.length = 0;
  // Of its next 40 requests, it fails one half and leaves the other hanging.
  shaky.answer = (count) => (count > 40 ? 204 : count % 2 ? 500 : undefined);
  const restarted = await Promise.all([start(env), start(env)]);
  await write(restarted, 100);
  // A task that has failed twice waits 30 seconds, and an admin need not.
  const admin = apiClient(restarted[0].url, token);
  await expect
    .poll(
      async () => {
        await admin.post('core/tasks/retry', { list: 'pending', ids: await retrying(admin) });
        return new Set(shaky.taken.map(({ id }) => id)).size;
      },
      { timeout: 60_000 },
    )
    .toBe(200);
  expect(new Set(shaky.taken.map(({ data }) => data.id))).toEqual(new Set(committed));
  expect([new Set(shaky.seen).size, shaky.forged]).toEqual([200, []]);
  for (const receiver of [shaky, sound]) receiver.close();
}

const retrying = async (admin) =>
  (await admin.get('core/tasks?limit=1000')).body
    .filter(({ status }) => status === 'retrying')
    .map(({ id }) => id);

test('on SQLite, 200 changes give 200 webhooks through SIGKILL and a receiver that fails and hangs', ({
  startServer,
}) => expectEveryChangeDelivered((env) => startServer(['--demo'], env)));

if (hasPostgres)
  test('so do they on PostgreSQL', async ({ postgres, startServer }) => {
    const DATABASE_URL = await postgres.createDatabase();
    await expectEveryChangeDelivered((env) => startServer(['--demo'], { ...env, DATABASE_URL }));
  });
