import { testPlugin } from '@dashloom/core/testing';
import { expect, it } from 'vitest';

it('rings the bell and sends mail with no tab open, at the latest time set and once, though an admin runs it early', async () => {
  const mails = [];
  let now = new Date('2027-01-06T12:00:00Z');
  const { admin, staff, runTasks } = await testPlugin(new URL('../../plugin.json', import.meta.url), {
    samples: false,
    now: () => now,
    sendMail: (mail) => void mails.push(mail),
  });
  await staff.fetch('/api/core/notifications/mail', { method: 'POST', body: '{"isOn":true}' });
  const { id } = await staff.call('createNote', {
    body: { note: { title: 'Call Ada', reminder: '2027-01-06T12:10:00Z' } },
  });
  await staff.call('notesUpdate', { body: { id, reminder: '2027-01-06T12:20:00Z' } });
  await admin.fetch('/api/core/tasks/retry', { method: 'POST', body: '{"list":"pending"}' });
  await runTasks(new Date('2027-01-06T12:15:00Z'));
  expect(mails).toEqual([]);

  now = new Date('2027-01-06T12:20:00Z');
  await runTasks();
  expect(mails).toMatchObject([{ to: ['staff@example.com'], subject: expect.stringContaining('Call Ada') }]);
  expect(await staff.call('claimReminders')).toMatchObject([{ id }]);
  expect([await (await staff.fetch('/api/core/notifications')).json(), mails]).toMatchObject([[{}], [{}]]);
});
