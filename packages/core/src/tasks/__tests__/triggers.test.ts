import { expect, it } from 'vitest';
import { ApiError } from '../../api/ApiError';
import { startDispatch } from './startDispatch';

const refuse = () => {
  throw new ApiError(502, 'away', 'Away');
};

it('fires when a record comes to match, by whichever path, and not while it goes on matching', async () => {
  const { admin, make, change, hooks } = await startDispatch();
  const parcel = await make({ cost: 3 });
  expect(hooks).toEqual([]);
  await change(parcel, { state: 'sent' });
  await change(parcel, { name: 'Urn' });
  expect(hooks.map(({ body }) => body)).toEqual([
    {
      type: 'dispatch.sent',
      timestamp: '2027-01-06T12:00:00.000Z',
      data: {
        model: 'parcel',
        operation: 'update',
        id: parcel.id,
        by: 'admin',
        // With no `cost`, which only admins may read.
        record: { id: parcel.id, version: 2, name: 'Vase', state: 'sent', isSecret: false },
        before: { id: parcel.id, version: 1, name: 'Vase', state: 'packed', isSecret: false },
      },
    },
  ]);
  for (const state of ['packed', 'sent'])
    await admin.call('parcelsUpdateAll', { body: { ids: [parcel.id], changes: { state } } });
  await admin.call('parcelsRemove', { query: { id: parcel.id } });
  await admin.call('parcelsRestore', { body: { ids: [parcel.id] } });
  expect(hooks.map(({ urlFrom }) => urlFrom)).toEqual(['SENT_URL', 'SENT_URL', 'GONE_URL']);
  expect(hooks[2].body.data.record).toEqual({ id: parcel.id, cost: 3 });
  expect(new Set(hooks.map(({ id }) => id)).size).toBe(3);
});

it('looks at what a whole call has done, and at nothing that was taken back', async () => {
  const { run, hooks, tasks } = await startDispatch();
  await run({ states: ['sent', 'packed'] });
  await expect(run({ states: ['sent'], task: 'work', mail: ['a@example.net'], fails: true })).rejects.toThrow(
    'Refused',
  );
  expect([hooks, await tasks(), await tasks('done')]).toEqual([[], [], []]);
  await run({ states: ['sent', 'packed', 'sent'] });
  expect(hooks).toMatchObject([{ body: { data: { operation: 'create', record: { price: 7 } } } }]);
});

it('says beforehand how many an import fires, and fires that many', async () => {
  const { admin, hooks } = await startDispatch();
  const rows = Array.from({ length: 30 }, (_row, index) => `Box ${index},${index % 3 ? 'sent' : 'packed'}`);
  const file = { name: 'parcels.csv', bytes: ['Name,State', ...rows].join('\n') };
  expect(await admin.importFile(file, { rehearse: true })).toMatchObject({ triggers: 20 });
  expect(hooks).toEqual([]);
  await admin.importFile(file);
  expect(hooks).toHaveLength(20);
});

it('tries again under the same id, first within 30 seconds, and leaves the failure for an admin to retry', async () => {
  const { make, hooks, receiver, wait, tasks, core, staff } = await startDispatch();
  receiver.fail = refuse;
  await make({ state: 'sent' });
  expect(await tasks()).toMatchObject([{ kind: 'webhook', name: 'sent', status: 'retrying', error: 'Away' }]);
  await wait(4);
  expect(hooks).toHaveLength(1);
  await wait(1);
  expect(hooks).toHaveLength(2);
  for (let halfDays = 0; halfDays < 9; halfDays++) await wait(43_200);
  const [failed] = await tasks('failed');
  expect([hooks.length, failed.attempts, await tasks()]).toEqual([9, 9, []]);

  await expect(core('tasks?list=failed', undefined, staff)).rejects.toThrow('403');
  receiver.fail = () => undefined;
  expect(await core('tasks/retry', { list: 'failed', ids: [failed.id] })).toEqual({ count: 1 });
  await wait(0);
  expect([await tasks('failed'), await tasks('done')]).toMatchObject([[], [{ id: failed.id }]]);
  expect(hooks.map(({ id }) => id)).toEqual(Array(10).fill(failed.id));
  await wait(8 * 86_400);
  expect(await tasks('done')).toEqual([]);
});

it('stops triggers that set each other off after eight, and says so', async () => {
  const { make, names, tasks } = await startDispatch();
  await make({ state: 'echo' });
  expect((await names()).at(-1)).toBe('Vase++++++++');
  expect(await tasks('failed')).toMatchObject([{ name: 'echo', error: expect.stringContaining('8 times') }]);
});

it('mails each reader what they may read, in words, and nothing of a record that is closed to them', async () => {
  const { make, mails } = await startDispatch();
  const lost = { state: 'lost', courier: 'staff', buyer: 'eve@example.net', price: 1200, cost: 900 };
  const { id } = await make({ ...lost, name: '{{cost}} $t(title) <b>' });
  const text = (cost) => `Amara Okafor|Çağrı Işık|€1,200.00|${cost}|/apps/dispatch/parcels/${id}`;
  expect(Object.fromEntries(mails.map((mail) => [mail.to, mail.text]))).toEqual({
    'staff@example.com': text(''),
    'eve@example.net': text(''),
    'admin@example.com': text('900'),
  });
  expect(mails.splice(0)[0].subject).toBe('Lost: {{cost}} $t(title) <b>');
  await make({ ...lost, isSecret: true, buyer: 'Staff@example.com' });
  expect(mails.map(({ to }) => to)).toEqual([['admin@example.com']]);
});

it("tells an outside address nothing of the writer's private records", async () => {
  const { make, run, mails } = await startDispatch();
  await run({ memo: 'a' });
  await make({ state: 'lost', buyer: 'eve@example.net', memo: 'a' });
  expect(Object.fromEntries(mails.map(({ to, subject }) => [to, subject]))).toEqual({
    'eve@example.net': 'Lost: Vase',
    'admin@example.com': 'Lost: Vase, insured',
  });
});

it('notifies, and by mail too for whoever has asked for that', async () => {
  const { make, mails, staff, core } = await startDispatch();
  await make({ courier: 'staff' });
  expect([await core('notifications', undefined, staff), mails]).toMatchObject([[{ title: 'Vase' }], []]);
  await core('notifications/mail', { isOn: true }, staff);
  const { id } = await make({ courier: 'staff', name: 'Lamp' });
  await make({ courier: 'staff', isSecret: true });
  expect(mails).toMatchObject([
    {
      to: ['staff@example.com'],
      subject: 'Take Lamp',
      text: expect.stringContaining(`/apps/dispatch/parcels/${id}`),
    },
  ]);
});

it('notifies only the owner of a private record, though another user has one with its id', async () => {
  const { admin, staff, core } = await startDispatch();
  for (const client of [admin, staff]) await client.call('run', { body: { memo: 'a' } });
  expect([await core('notifications'), await core('notifications', undefined, staff)]).toMatchObject([
    [{}],
    [{}],
  ]);
});

it('shows a webhook where none can be sent, and fires none that the config has turned off', async () => {
  const config = { plugins: { dispatch: { overrides: { triggers: { lost: { enabled: false } } } } } };
  const { make, tasks } = await startDispatch({ sendWebhook: undefined, config });
  for (const state of ['sent', 'lost']) await make({ state });
  expect(await tasks('done')).toMatchObject([
    { status: 'shown', shown: expect.stringContaining('"name": "Vase"') },
  ]);
});
