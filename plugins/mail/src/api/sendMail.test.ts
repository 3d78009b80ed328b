import type { MailMessage } from '@dashloom/core/api';
import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import type { Api } from './generated';

const STAFF = 'staff@example.com';
const people = (...emails: string[]) => emails.map((email) => ({ name: '', email }));
const inboxOf = async (client: TestClient<Api>) => (await client.call('mails')).items;

async function start(options: TestOptions<Api> = {}) {
  const app = await testPlugin<Api>(new URL('../../plugin.json', import.meta.url), {
    samples: false,
    ...options,
  });
  const { admin } = app;
  const stored = (mailId = 'draft') => admin.call('mail', { query: { mailId } });
  return {
    ...app,
    stored,
    save: (fields = {}) => admin.call('saveDraft', { body: { id: 'draft', ...fields } }),
    send: async (mailId = 'draft') => stored((await admin.call('sendMail', { body: { mailId } })).id),
    upload: (text: string) =>
      admin.call('uploadAttachment', {
        body: { name: 'çizim.txt', type: 'text/plain', bytes: new TextEncoder().encode(text) },
      }),
  };
}

it('delivers once to each account, from the signed-in user, with its files and without other Bcc', async () => {
  const { admin, staff, guest, save, send, upload } = await start();
  const file = await upload('hello');
  await save({
    from: { name: 'Boss', email: 'boss@example.com' },
    to: people('Staff@Example.com'),
    cc: people(STAFF),
    bcc: people('guest@example.com', 'admin@example.com'),
    message: '<p>Fish &amp; chips</p>',
    quote: '<blockquote>Lunch?</blockquote>',
    attachments: [file],
  });
  await admin.call('updateMail', { body: { id: 'draft', starred: true, labels: [0] } });
  expect(await send()).toMatchObject({
    folder: 1,
    draft: false,
    bcc: { length: 2 },
    delivery: { state: 'sent' },
  });
  await send();
  await expect(save({ subject: 'Too late' })).rejects.toMatchObject({ status: 409 });

  const [copy, ...others] = await inboxOf(staff);
  expect(others).toEqual([]);
  expect(copy).toMatchObject({
    from: { name: 'Amara Okafor' },
    text: 'Fish & chips\nLunch?',
    read: false,
    starred: false,
    labels: [],
    hasAttachments: true,
  });
  expect(JSON.stringify(copy)).not.toContain('guest@');
  expect(await inboxOf(guest)).toMatchObject([{ bcc: people('guest@example.com') }]);
  expect(await inboxOf(admin)).toHaveLength(1);

  await admin.call('deleteMails', { body: { selectedMailIds: ['draft'] } });
  expect(await staff.call('attachment', { query: { id: file.id } })).toMatchObject({
    name: 'çizim.txt',
    bytes: { length: 5 },
  });
});

it('keeps a draft that cannot go, and says why', async () => {
  const { staff, save, send, stored, upload } = await start({
    options: { attachmentMegabytes: 8 / 2 ** 20 },
  });
  await save();
  await expect(send()).rejects.toMatchObject({ fields: { to: { code: 'noRecipient' } } });
  for (const email of ['ada', 'ada@host', 'a@x.org, b@x.org', 'a@x.org\r\nBcc: b@x.org']) {
    await save({ to: people(STAFF), cc: people(email) });
    await expect(send(), email).rejects.toMatchObject({ fields: { cc: { code: 'email' } } });
  }
  await save({ cc: [], attachments: [{ ...(await upload('nine byte')), size: 1 }] });
  await expect(send()).rejects.toMatchObject({ status: 413 });
  await expect(save({ version: 1 })).rejects.toMatchObject({ status: 409 });
  expect(await stored()).toMatchObject({ folder: 2, draft: true });
  expect(await inboxOf(staff)).toEqual([]);

  await save({ attachments: [], to: people('ada@elsewhere.example') });
  expect(await send()).toMatchObject({ folder: 1, delivery: { state: 'demo', reached: [] } });
});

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
  await save({ ...recipients, message: '<p>See <a href="https://x.example/a">this</a></p>' });
  expect(await send()).toMatchObject({
    folder: 2,
    delivery: { state: 'failed', reason: 'Connection refused' },
  });
  expect(await admin.call('viewCounts')).toMatchObject({ undelivered: 1 });
  expect((await send()).delivery).toMatchObject({ state: 'failed', reached: [STAFF, 'ada@x.example'] });
  await save({ ...recipients, id: 'split', copyOf: 'draft' });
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
  expect(attempts).toBe(1);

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
