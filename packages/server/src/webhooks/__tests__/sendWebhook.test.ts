import { expect, it, onTestFinished } from 'vitest';
import { sendWebhook } from '../sendWebhook';
import { HOOK_SECRET, startReceiver } from './receiver';

async function send(answer, env = {}, signal = new AbortController().signal) {
  const receiver = await startReceiver(answer);
  onTestFinished(receiver.close);
  const request = { id: 'one', body: '{"name":"Işık"}', urlFrom: 'URL', secretFrom: 'SECRET', signal };
  const failure = await sendWebhook({ URL: receiver.url, SECRET: HOOK_SECRET, ...env }, request).catch(
    ({ message }) => message,
  );
  return { ...receiver, failure };
}

it('is signed as the specification says', async () => {
  expect(await send(() => 200)).toMatchObject({ taken: [{ id: 'one', name: 'Işık' }], failure: undefined });
  expect(await send(() => 200, { SECRET: Buffer.alloc(32).toString('base64') })).toMatchObject({
    seen: [],
    failure: 'The receiver answered 401.',
  });
});

it('follows no redirect, and lets go of a receiver that hangs', async () => {
  expect(await send(() => 307)).toMatchObject({
    seen: ['one'],
    failure: expect.stringContaining('no redirect'),
  });
  const controller = new AbortController();
  expect((await send(() => controller.abort(), {}, controller.signal)).failure).toContain(
    'could not be reached',
  );
});

it.each([
  [{ URL: '' }, 'The environment variable URL is not set.'],
  [{ URL: 'example.invalid/hook' }, 'URL must start with https:// or http://.'],
  [{ SECRET: 'hunter2' }, expect.stringMatching(/^SECRET must be "whsec_"/)],
])('names the variable, and not its value, for %j', async (env, failure) => {
  expect(await send(() => 200, env)).toMatchObject({ seen: [], failure });
});
