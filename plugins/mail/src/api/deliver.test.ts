import type { MailMessage } from '@dashloom/core/api';
import { expect, it } from 'vitest';
import { inboxOf, people, STAFF, start } from './__tests__/startMail';
import { folderIds } from './folders';

it('retries only those whom the mail server did not take', async () => {
  const attempts: MailMessage[] = [];
  const { admin, staff, guest, save, send } = await start({
    sendMail(message) {
      attempts.push(message);
      if (attempts.length === 1) throw new Error('Connection refused');
      return { refused: attempts.length === 2 ? ['bo@x.example'] : [] };
    },
  });
  const recipients = { to: people(STAFF, 'Ada@x.example'), bcc: people('bo@x.example') };
  const message = '<p>See <a href="https://x.example/a">this</a></p>';
  await save({ ...recipients, message });
  expect(await send()).toMatchObject({
    folder: 2,
    delivery: { state: 'failed', reason: 'Connection refused' },
  });
  expect(await admin.call('viewCounts')).toMatchObject({ undelivered: 1 });
  expect((await send()).delivery).toMatchObject({ state: 'failed', reached: [STAFF, 'ada@x.example'] });
  await save({ ...recipients, message, id: 'split', copyOf: 'draft' });
  expect(await send('split')).toMatchObject({ folder: 1, draft: false, delivery: { state: 'sent' } });

  expect(attempts.map((attempt) => attempt.recipients)).toEqual([
    ['Ada@x.example', 'bo@x.example'],
    ['Ada@x.example', 'bo@x.example'],
    ['bo@x.example'],
  ]);
  expect(attempts[0]).toMatchObject({
    to: [STAFF, 'Ada@x.example'],
    senderName: 'Amara Okafor',
    replyTo: 'admin@example.com',
    text: 'See this (https://x.example/a)',
  });
  expect(attempts[0].bcc).toBeUndefined();
  expect(await inboxOf(staff)).toHaveLength(1);

  await guest.call('saveDraft', { body: { id: 'own', ...recipients } });
  await expect(guest.call('sendMail', { body: { mailId: 'own' } })).rejects.toMatchObject({ status: 403 });
});

it('frees a mail whose outcome is never stored', async () => {
  let now = new Date();
  let attempts = 0;
  let giveUp = () => {};
  const { admin, staff, save, send, stored } = await start({
    now: () => now,
    sendMail: () => (++attempts === 1 ? new Promise((_resolve, reject) => (giveUp = reject)) : undefined),
  });
  await save({ to: people(STAFF, 'ada@x.example') });
  // A typed call waits for outcomes, and plain requests do not.
  const post = (path: string, body: object) =>
    admin.fetch(`/api/mail-app/${path}`, { method: 'POST', body: JSON.stringify(body) });
  const get = async (path: string) => (await admin.fetch(`/api/mail-app/${path}`)).json();
  for (let repeat = 0; repeat < 2; repeat++)
    expect(await (await post('send-mail', { mailId: 'draft' })).json()).toMatchObject({
      delivery: { state: 'sending' },
    });
  expect((await post('save-draft', { id: 'draft' })).status).toBe(409);
  await expect.poll(() => attempts).toBe(1);

  now = new Date(now.getTime() + 301_000);
  expect(await get('mails?folderHandle=drafts')).toMatchObject([{ delivery: { state: 'unconfirmed' } }]);
  expect(await get('view-counts')).toMatchObject({ undelivered: 1 });
  await post('send-mail', { mailId: 'draft' });
  await expect.poll(() => get('mails?folderHandle=sent')).toHaveLength(1);
  giveUp();
  await send();
  expect(await stored()).toMatchObject({ folder: 1, delivery: { state: 'sent' } });
  expect([attempts, (await inboxOf(staff)).length]).toEqual([2, 1]);
});

it('sends no draft that was edited or trashed while it waited in a long queue', async () => {
  let now = new Date();
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  const subjects: string[] = [];
  const { admin, save, stored, runTasks } = await start({
    now: () => now,
    sendMail: ({ subject }) => (subjects.push(subject) ? answered : undefined),
  });
  const post = (path: string, body: object) =>
    admin.fetch(`/api/mail-app/${path}`, { method: 'POST', body: JSON.stringify(body) });
  // The first four take every worker.
  const ids = ['a', 'b', 'c', 'd', 'edited', 'trashed'];
  for (const id of ids) await save({ id, subject: id, to: people('ada@x.example') });
  for (const mailId of ids) {
    now = new Date(now.getTime() + 1);
    await post('send-mail', { mailId });
  }
  now = new Date(now.getTime() + 301_000);
  await post('save-draft', { id: 'edited', subject: 'Half a thou', to: people('ada@x.example') });
  await post('set-folder', { selectedMailIds: ['trashed'], folderId: folderIds.trash });
  answer();
  await runTasks();
  expect([subjects, (await stored('edited')).delivery?.state]).toEqual([ids.slice(0, 4), 'unconfirmed']);
  expect(await admin.call('viewCounts')).toMatchObject({ undelivered: 1 });
});

it('tries a deferred address again by itself, unless the draft has been changed since', async () => {
  const offered: string[][] = [];
  const deferral = { address: 'bob@x.example', isTemporary: true, reply: '450 Later' };
  const { save, send, stored, runTasks } = await start({
    sendMail: ({ recipients }) =>
      offered.push(recipients) < 4 ? { refused: [deferral.address], refusals: [deferral] } : undefined,
  });
  const inMinutes = (minutes: number) => runTasks(new Date(Date.now() + minutes * 60_000));
  const to = people('ada@x.example', 'bob@x.example');
  await save({ to });
  await send();
  await inMinutes(1);
  expect(await stored()).toMatchObject({ draft: true, delivery: { state: 'failed', willRetry: true } });
  await save({ to: [...to, ...people('eve@x.example')] });
  await inMinutes(10);
  expect(offered).toEqual([['ada@x.example', 'bob@x.example'], ['bob@x.example']]);
  await send();
  await inMinutes(20);
  expect(offered.slice(2)).toEqual([['bob@x.example', 'eve@x.example'], ['bob@x.example']]);
  expect(await stored()).toMatchObject({ draft: false, delivery: { state: 'sent' } });
});
