import { testPlugin } from '@dashloom/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Api } from '../api/generated';

const start = () => testPlugin<Api>(new URL('../../plugin.json', import.meta.url), { samples: false });

const letter = [
  'From: =?windows-1254?Q?=C7a=F0r=FD?= <cagri@example.com>',
  'To: Team: ada@example.com, Bo <bo@example.com>;',
  'Subject: Plans',
  'Date: Mon, 5 Jan 2026 09:00:00 +0300',
  '',
  'a < b',
  'See you',
].join('\r\n');

it.each([
  ['as it was sent', letter],
  ['saved again as UTF-16', Buffer.from(`\ufeff${letter}`, 'utf16le')],
  ['with CR alone at the ends of lines', letter.replaceAll('\n', '')],
])('reads a mail %s into the inbox, once', async (_form, bytes) => {
  const { admin } = await start();
  await admin.importFile({ name: 'a.eml', bytes });
  expect((await admin.importFile({ name: 'b.eml', bytes: letter })).added).toBe(0);
  expect((await admin.call('mails')).items).toMatchObject([
    {
      from: { name: 'Çağrı' },
      to: [{ email: 'ada@example.com' }, { name: 'Bo' }],
      time: '2026-01-05T06:00:00.000Z',
      text: 'a < b\nSee you',
      read: true,
    },
  ]);
});

it.each([
  ['as it says', (source) => Buffer.from(source.replace('€', '\x80'), 'latin1')],
  ['saved again as UTF-8', (source) => source],
])('reads a part in windows-1252, %s', async (_form, encode) => {
  const bytes = encode('Subject: a\r\nContent-Type: text/plain; charset=windows-1252\r\n\r\nZoë: 5 €');
  expect((await (await start()).admin.importFile({ name: 'a.eml', bytes })).records).toMatchObject([
    { text: 'Zoë: 5 €' },
  ]);
});

it('refuses a text that is no mail', async () => {
  await expect((await start()).admin.importFile({ name: 'a.eml', bytes: 'Dear diary\n' })).rejects.toThrow(
    'not a mail',
  );
});

const text = fc
  .array(fc.constantFrom('Işık', 'م', '😀', '"', ',', '=?', '?=', '<', "'", ';', 'a b'), { maxLength: 14 })
  .map((parts) => parts.join(''));
const people = fc.array(
  fc.record({ name: text, email: fc.constantFrom('a@example.com', 'b.c+d@example.org') }),
  { maxLength: 2 },
);
const anyDraft = fc.record({
  to: people,
  bcc: people,
  subject: text,
  message: text.map((words) => `<p>${words}</p>`),
  files: fc.array(
    fc.record({
      name: text.map((stem) => `a${stem}.bin`),
      type: fc.constantFrom('text/plain', 'image/png'),
      bytes: fc.uint8Array({ minLength: 1, maxLength: 90 }),
    }),
    { maxLength: 2 },
  ),
});

it('imports its own export back unchanged', async () => {
  const property = fc.asyncProperty(fc.array(anyDraft, { minLength: 1, maxLength: 3 }), async (drafts) => {
    const { admin, staff } = await start();
    const label = await admin.call('addLabel', { body: { title: 'Ödev', color: '#112233' } });
    for (const [index, { files, ...draft }] of drafts.entries()) {
      const attachments = await Promise.all(files.map((body) => admin.call('uploadAttachment', { body })));
      const saved = await admin.call('saveDraft', { body: { ...draft, id: `d${index}`, attachments } });
      await admin.call('updateMail', { body: { ...saved, starred: true, labels: [label.id] } });
    }
    const query = { folderHandle: 'drafts' };
    const file = await admin.call('exportMails', { query });
    expect([(await staff.importFile(file)).skipped, (await admin.importFile(file)).added]).toEqual([[], 0]);
    async function all(client) {
      const labels = (await client.call('labels')).items;
      return Promise.all(
        (await client.call('mails', { query })).items.map(
          async ({ id: _id, version: _version, from, ...mail }) => ({
            ...mail,
            from: [from.name, from.email],
            labels: mail.labels.map((id) => labels.find((other) => other.id === id).title),
            attachments: await Promise.all(
              mail.attachments.map(({ id }) => client.call('attachment', { query: { id } })),
            ),
          }),
        ),
      );
    }
    expect(await all(staff)).toEqual(await all(admin));
  });
  await fc.assert(property, { seed: 27, numRuns: 15 });
});
