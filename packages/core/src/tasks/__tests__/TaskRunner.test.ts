import { expect, it, onTestFinished, vi } from 'vitest';
import { startBackend } from '../../dispatch/__tests__/startBackend';
import { TaskRunner } from '../TaskRunner';

/** The mail server takes its time over the first link, until `finish`. */
async function startSlowMail() {
  const backend = startBackend({ mail: true });
  const admin = await backend.signIn('admin');
  let take = (): void => undefined;
  const send = vi.spyOn(backend.host.post, 'send');
  const begun = new Promise<void>((begin) =>
    send.mockImplementationOnce(() => {
      begin();
      return new Promise<void>((resolve) => (take = resolve));
    }),
  );
  const call = admin.post('core/accounts/reset-password', { id: 'staff' });
  await begun;
  function finish() {
    take();
    return call;
  }
  return { ...backend, admin, send, finish };
}

it("waits for a task's mail when it stops, so that it leaves once", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  onTestFinished(() => void vi.useRealTimers());
  const { host, admin, send, finish } = await startSlowMail();
  const stopped = host.workers.stop();
  await vi.advanceTimersByTimeAsync(20_000);
  await Promise.all([finish(), stopped]);
  expect(send).toHaveBeenCalledOnce();
  expect((await admin.get('core/tasks')).body).toEqual([]);
});

it('gives running tasks time to be renewed after the database has stalled, and then takes them over', async () => {
  const { host, clock, send, finish } = await startSlowMail();
  const other = new TaskRunner(() => host);
  const sent = [];
  for (const seconds of [0, 20, 5, 5]) {
    clock.now = new Date(clock.now.getTime() + seconds * 1000);
    await other.drain();
    sent.push(send.mock.calls.length);
  }
  await finish();
  expect(sent).toEqual([1, 1, 1, 2]);
});
