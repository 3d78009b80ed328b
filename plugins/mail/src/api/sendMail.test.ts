import type { MailMessage } from '@dashloom/core/api';
import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import { folderIds } from './folders';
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

it("shows the sender's photo on an open mail, and copies it into none", async () => {
  const { admin, staff, save, send } = await start();
  const setPhoto = (photoURL: string) =>
    admin.fetch('/api/auth/user/update', {
      method: 'POST',
      body: JSON.stringify({ user: { data: { photoURL } } }),
    });
  await setPhoto('data:image/png;base64,Zmlyc3Q=');
  await save({ to: [{ name: '', email: STAFF, avatar: 'https://example.com/photo.png' }] });
  await send();
  const inbox = await inboxOf(staff);
  expect(JSON.stringify(inbox)).not.toContain('avatar');
  const query = { mailId: inbox[0]?.id ?? '' };
  await setPhoto('data:image/png;base64,bmV4dA==');
  expect((await staff.call('mail', { query })).from.avatar).toBe('data:image/png;base64,bmV4dA==');
});

it('holds each user to a daily number of outside addresses, however many sends come at once', async () => {
  const clock = { now: new Date('2026-01-06T12:00:00Z'), isDown: true };
  const sent: MailMessage[] = [];
  const { admin, staff, save, send, stored } = await start({
    backend: { kind: 'server', limits: { userMailsPerDay: 4 } },
    now: () => clock.now,
    sendMail: (message) => (clock.isDown ? { refused: message.recipients ?? [] } : void sent.push(message)),
  });
  const to = people('a@example.org', 'b@example.org', STAFF);
  const ids = ['1', '2', '3'];
  for (const id of ids) await save({ id, to });
  expect((await send('1')).delivery?.state).toBe('failed');
  clock.isDown = false;
  const outcomes = await Promise.allSettled(ids.map((id) => send(id)));
  const refused = outcomes.findIndex(({ status }) => status === 'rejected');
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { status: 429, code: 'mailQuota', limit: 4 } },
  ]);
  await expect.poll(() => sent.length).toBe(2);
  expect(await stored(ids[refused])).toMatchObject({ draft: true });

  await staff.call('saveDraft', { body: { id: 'other', to } });
  await staff.call('sendMail', { body: { mailId: 'other' } });
  await save({ id: 'inside', to: people(STAFF) });
  await admin.call('sendMail', { body: { mailId: 'inside' } });
  clock.now = new Date('2026-01-07T12:00:01Z');
  expect((await send(ids[refused])).delivery?.state).toBe('sent');
});

it.each(['saveDraft', 'updateMail'] as const)(
  'files what some got, and sends everyone the text that %s has changed since',
  async (edit) => {
    const attempts: MailMessage[] = [];
    const refusals = [{ address: 'bo@x.example', isTemporary: false, reply: '550 No such user' }];
    const { admin, staff, save, send, stored } = await start({
      sendMail: (message) =>
        attempts.push(message) === 1 ? { refused: ['bo@x.example'], refusals } : undefined,
    });
    await save({ to: people(STAFF, 'ada@x.example', 'bo@x.example'), message: 'At nine' });
    expect((await send()).delivery).toMatchObject({
      refusals: { 'bo@x.example': '550 No such user' },
      reason: 'The mail server refused bo@x.example for good (550 No such user).',
    });
    const to = people(STAFF, 'ada@x.example');
    for (const message of ['At t', 'At ten']) await admin.call(edit, { body: { id: 'draft', to, message } });
    expect((await stored()).delivery).toMatchObject({ reached: [], outdated: [STAFF, 'ada@x.example'] });
    await send();

    expect(attempts[1]).toMatchObject({ recipients: ['ada@x.example'], text: 'At ten' });
    expect(attempts[1].messageId).not.toBe(attempts[0].messageId);
    const both = [{ text: 'At ten' }, { text: 'At nine' }];
    expect(await inboxOf(staff)).toMatchObject(both);
    const { items } = await admin.call('mails', { query: { folderHandle: 'sent' } });
    expect(items).toMatchObject(both.map((mail) => ({ ...mail, to })));
  },
);

it('names the recipients, and keeps a reply in its thread through accounts, a file and SMTP', async () => {
  const sent: MailMessage[] = [];
  const { admin, staff, save, send } = await start({ sendMail: (message) => void sent.push(message) });
  const text = 'From: ada@x.example\r\nSubject: Hi\r\nMessage-ID: <b@x>\r\nReferences: <a@x>\r\n\r\nHello';
  await admin.importFile({ name: 'hi.eml', bytes: new TextEncoder().encode(text) });
  const to = [{ name: 'Ada Işık', email: 'ada@x.example' }];
  await save({ answers: (await inboxOf(admin))[0].id, to, cc: people(STAFF) });
  const { messageId } = await send();
  await staff.call('saveDraft', { body: { id: 'next', answers: (await inboxOf(staff))[0].id, to } });
  await staff.call('sendMail', { body: { mailId: 'next' } });
  expect(sent).toMatchObject([
    { messageId, names: { 'ada@x.example': 'Ada Işık' }, references: ['<a@x>', '<b@x>'] },
    { references: ['<a@x>', '<b@x>', messageId] },
  ]);
  const { bytes } = await staff.call('exportMails');
  expect(new TextDecoder().decode(bytes)).toContain(`Message-ID: ${messageId}\r\nIn-Reply-To: <b@x>\r\n`);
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
