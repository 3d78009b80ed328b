import { describe, expect, it, vi } from 'vitest';
import { startDispatch } from './startDispatch';

describe('a task', () => {
  it('is tried again after it throws, and sends only what its last attempt has asked for', async () => {
    const { run, names, wait, core } = await startDispatch();
    await run({ task: 'work', name: 'Try', failsUntil: 2 });
    expect(await core('notifications')).toEqual([]);
    await wait(5);
    expect(await names()).toEqual(['Try 1', 'Try 2']);
    expect(await core('notifications')).toMatchObject([{ text: 'Attempt 2' }]);
  });

  it('is not tried again after a refusal, and is cut off at its time limit', async () => {
    const { run, tasks, core } = await startDispatch();
    await run({ task: 'work', failsUntil: 2, status: 404 });
    await run({ task: 'work', hangs: true });
    expect(await tasks('failed')).toMatchObject([{ error: 'Not yet.', attempts: 1 }]);
    expect(await tasks()).toMatchObject([{ error: 'It did not end within its time limit of 1 s.' }]);
    expect(await core('tasks?list=failed&q=limit')).toEqual([]);
    for (const list of ['failed', 'pending'])
      expect(await core('tasks/discard', { list })).toEqual({ count: 1 });
    expect([await tasks(), await tasks('failed')]).toEqual([[], []]);
  });

  it('waits for its time, and gives way to a later one with its key', async () => {
    const { run, names, wait } = await startDispatch();
    await run({ task: 'work', name: 'Early', key: 'a', at: '2027-01-06T13:00:00Z' });
    await run({ task: 'work', name: 'Late', key: 'a', at: '2027-01-06T14:00:00Z' });
    await wait('2027-01-06T13:59:59Z');
    expect(await names()).toEqual([]);
    await wait(1);
    expect(await names()).toEqual(['Late 1']);
  });

  it('still sends what it has asked for if one with its key comes while it runs', async () => {
    const { run, core, tasks } = await startDispatch();
    await run({ task: 'work', key: 'a', nextAt: '2027-01-07T12:00:00.000Z' });
    expect(await core('notifications')).toMatchObject([{ text: 'Attempt 1' }]);
    expect(await tasks()).toMatchObject([{ at: '2027-01-07T12:00:00.000Z', attempts: 0 }]);
  });

  it('fails the call that misnames it', async () => {
    const reported = [];
    vi.spyOn(console, 'error').mockImplementation((_message, cause) => reported.push(cause.message));
    const { run, names } = await startDispatch();
    await expect(run({ states: ['packed'], task: 'wrok' })).rejects.toMatchObject({ status: 500 });
    expect([reported, await names()]).toEqual([
      [expect.stringMatching(/"wrok" is not among.*work, count/)],
      [],
    ]);
  });
});

describe('a job', () => {
  const runsOver = async (start: string, hours: number) => {
    const { wait, names } = await startDispatch({ start });
    for (let halfHours = 0; halfHours <= hours * 2; halfHours++) await wait(halfHours && 1800);
    return (await names()).map((name) => name.slice(5, 16));
  };

  it('runs once on the night when its time is skipped, and once when it comes twice', async () => {
    expect(await runsOver('2027-03-27T23:00:00Z', 27)).toEqual(['03-28T01:00', '03-29T00:30']);
    expect(await runsOver('2027-10-30T23:00:00Z', 27)).toEqual(['10-31T00:30', '11-01T01:30']);
  });

  it('can be enqueued while the config has turned it off', async () => {
    const config = { plugins: { dispatch: { overrides: { jobs: { count: { enabled: false } } } } } };
    const { run, wait, names, core } = await startDispatch({ config });
    await run({ task: 'count', name: 'Now' });
    await wait(0);
    expect([await names(), await core('tasks')]).toEqual([['Now 1'], []]);
  });

  it('makes up a week of missed ticks once, and keeps its time when an admin runs it early', async () => {
    const { wait, names, core } = await startDispatch();
    await wait(0);
    await wait('2027-01-13T12:00:00Z');
    await wait(60);
    expect(await names()).toEqual(['2027-01-13T12:00:00.000Z 1']);
    await core('tasks/retry', { list: 'pending' });
    await wait(0);
    expect(await core('tasks?list=runs')).toMatchObject([{ status: 'done' }, { status: 'done' }]);
    expect(await core('tasks')).toMatchObject([
      { name: 'count', status: 'scheduled', at: '2027-01-14T01:30:00.000Z' },
    ]);
  });
});

describe('a mail', () => {
  const refusal = (address, code) => ({ address, isTemporary: code < 500, reply: `${code} No` });

  it('with a link is tried again whatever the failure says', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const { mailServer, wait, tasks, core } = await startDispatch();
    mailServer.answer = () => Promise.reject(new AggregateError([]));
    await core('accounts/reset-password', { id: 'staff' });
    await wait(0);
    expect(await tasks()).toMatchObject([{ status: 'retrying', error: 'AggregateError' }]);
  });

  it('outlasts a server that is away and a 450, and reaches each address once', async () => {
    const { run, mails, mailServer, wait, tasks, core } = await startDispatch();
    mailServer.answer = (_message, count) => {
      if (count === 1) throw new Error('Away');
      const refusals = count === 2 ? [refusal('b@example.net', 450), refusal('c@example.net', 550)] : [];
      return { refused: refusals.map(({ address }) => address), refusals };
    };
    const everyone = ['a@example.net', 'b@example.net', 'c@example.net'];
    await run({ mail: everyone });
    await wait(5);
    await wait(30);
    expect(await tasks('failed')).toMatchObject([
      { kind: 'mail', error: expect.stringContaining('c@example.net') },
    ]);
    await core('tasks/retry', { list: 'failed' });
    await wait(0);
    expect(mails.map(({ to, recipients = to }) => recipients)).toEqual([
      everyone,
      everyone,
      [everyone[1]],
      [everyone[2]],
    ]);
    expect(mails.at(-1).attachments).toEqual([
      { name: 'a.txt', type: 'text/plain', bytes: Uint8Array.of(65) },
    ]);
    expect(JSON.stringify(await tasks('done'))).not.toContain('Hello');
  });
});
