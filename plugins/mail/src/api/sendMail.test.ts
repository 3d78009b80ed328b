import type { MailMessage } from '@dashloom/core/api';
import { expect, it } from 'vitest';
import { inboxOf, people, STAFF, start } from './__tests__/startMail';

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
