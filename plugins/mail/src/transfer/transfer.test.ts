import { testPlugin } from '@dashloom/core/testing';
import fc from 'fast-check';
import PostalMime from 'postal-mime';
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
  ['in UTF-16, with a BOM', Buffer.from(`\ufeff${letter}`, 'utf16le')],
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

const read = async (source: string, answers = {}) =>
  (await start()).admin.importFile({ name: 'a.eml', bytes: Buffer.from(source, 'latin1') }, { answers });

const parts = (...sections: string[]) =>
  `Subject: a\nContent-Type: multipart/related; boundary=b\n\n${sections.map((part) => `--b\n${part}\n`).join('')}--b--\n`;

it('reads windows-1252 whole, in a text and in a header', async () => {
  const { records } = await read(
    'From: =?windows-1252?Q?O=92Neil?= <o@a.test>\nContent-Type: text/plain; charset=windows-1252\n\nZo\xeb: \x935 \x80\x94',
  );
  expect(records).toMatchObject([{ from: { name: 'O’Neil' }, text: 'Zoë: “5 €”' }]);
});

it.each([
  ['text', 'Subject: a\n\nJi\xf8\xed'],
  ['subject', 'Subject: Ji\xf8\xed\nContent-Type: text/plain; charset=utf-8\n\na'],
  ['text', 'Subject: a\nContent-Type: text/plain\nContent-Transfer-Encoding: quoted-printable\n\nJi=F8=ED'],
  ['text', parts('\nJi\xf8\xed', 'Content-Type: image/png\n\n\xff\xfe')],
])('asks for the encoding of a %s that names none, and is not UTF-8', async (field, source) => {
  await expect(read(source)).rejects.toThrow('UTF-8');
  expect((await read(source, { encoding: 'windows-1250' })).records).toMatchObject([{ [field]: 'Jiří' }]);
});

it('asks nothing about UTF-8, a part that names its charset, or the bytes of a file', async () => {
  const { records } = await read(
    parts(
      '\nJi\xc5\x99\xc3\xad',
      'Content-Type: text/plain;\n charset="iso-8859-9"\n\nI\xfe\xfdk',
      'Content-Type: image/png\n\n\xff\xfe',
    ),
  );
  expect(records).toMatchObject([
    { text: expect.stringMatching(/^Jiří\s+Işık$/), attachments: [{ size: 2 }] },
  ]);
});

it.each([
  ['Date: Mon, 5 Jan 2026 10:00:00 CET', '2026-01-05T09:00', ''],
  ['Date: 5 Jul 26 10:00 CEST', '2026-07-05T08:00', ''],
  ['Date: Mon, 5 Jan 2026 10:00:00 -0330 (NST)', '2026-01-05T13:30', ''],
  ['Date: Mon Jan  5 10:00:00 PST 2026', '2026-01-05T18:00', ''],
  ['Date: 2026-01-05T10:00:00+01:00', '2026-01-05T09:00', ''],
  ['Date: Mon, 5 Jan 2026 10:00:00 XYZ', '2026-01-05T10:00', 'taken as UTC'],
  ['Received: by a.test; 5 Jan 2026 10:00:00 +0000\nDate: Week 1', '2026-01-05T10:00', 'was received'],
  ['Date: 31 Feb 2026 10:00:00 +0000', '1970-01-01T00:00', 'dated 1970'],
])('dates a mail with %s', async (header, time, note) => {
  expect(await read(`${header}\nSubject: a\n\nb`)).toMatchObject({
    records: [{ time: `${time}:00.000Z` }],
    notes: note ? [{ text: expect.stringContaining(note) }] : [],
  });
});

it('asks about a zone whose name has several meanings', async () => {
  const source = 'Date: 5 Jan 2026 10:00:00 IST\n\na';
  await expect(read(source)).rejects.toThrow('several time zones');
  expect((await read(source, { IST: '+05:30' })).records).toMatchObject([
    { time: '2026-01-05T04:30:00.000Z' },
  ]);
});

it('keeps Reply-To and each picture, through an export too', async () => {
  const { admin, staff } = await start();
  const picture = (cid: string, data: string) =>
    `Content-Type: image/png\nContent-ID: <${cid}>\nContent-Transfer-Encoding: base64\n\n${data}`;
  const body = parts(
    'Content-Type: text/html\n\n<img src="cid:p@1"><img src="cid:p%4012">',
    picture('p@1', 'AAAA'),
    picture('p@12', 'BBBB'),
  );
  await admin.importFile({
    name: 'a.eml',
    bytes: `From: form@a.test\nReply-To: Çağrı <c@a.test>, bo@a.test\n${body}`,
  });
  const file = await admin.call('exportMails');
  expect((await PostalMime.parse(file.bytes)).html).not.toContain('data:');
  await staff.importFile(file);
  for (const client of [admin, staff])
    expect((await client.call('mails')).items).toMatchObject([
      {
        replyTo: [{ name: 'Çağrı', email: 'c@a.test' }, { email: 'bo@a.test' }],
        message: '<img src="data:image/png;base64,AAAA"><img src="data:image/png;base64,BBBB">',
        attachments: [{ size: 3 }, { size: 3 }],
      },
    ]);
});

it('writes short lines of ASCII, in which no text starts a header', async () => {
  const { admin } = await start();
  const [subject, name] = ['Işık 😀'.repeat(70), `inline "${'م'.repeat(200)}".txt`];
  const attachments = [
    await admin.call('uploadAttachment', { body: { name, type: 'text/plain', bytes: Uint8Array.of(1) } }),
  ];
  const to = [{ name: 'Bo\r\nX-Added: 1', email: 'bo@a.test>\r\nX-Added: 2' }];
  await admin.call('saveDraft', { body: { id: 'd', subject, to, attachments } });
  const source = Buffer.from(
    (await admin.call('exportMails', { query: { folderHandle: 'drafts' } })).bytes,
  ).toString();
  expect(source.split('\r\n').filter((line) => !/^(?!X-Added)[ -~]{0,100}$/.test(line))).toEqual([]);
  expect(await PostalMime.parse(source)).toMatchObject({ subject, attachments: [{ filename: name }] });
});

it('exports attachments that are longer than a piece, beside a short mail', async () => {
  const { admin, staff } = await start();
  const files = [3 * 1024 * 57, 200_001].map((length) =>
    Uint8Array.from({ length }, (_none, at) => at % 251),
  );
  const attachments = await Promise.all(
    files.map((bytes) => admin.call('uploadAttachment', { body: { name: 'a.bin', type: 'a/b', bytes } })),
  );
  await admin.call('saveDraft', { body: { id: 'long', subject: 'Long', attachments } });
  await admin.call('saveDraft', { body: { id: 'short', subject: 'Short' } });
  const query = { folderHandle: 'drafts', sort: 'subject' };
  expect((await staff.importFile(await admin.call('exportMails', { query }))).added).toBe(2);
  const [long] = (await staff.call('mails', { query })).items;
  for (const [index, bytes] of files.entries()) {
    const copy = await staff.call('attachment', { query: { id: long.attachments[index].id } });
    expect(Buffer.compare(copy.bytes, bytes)).toBe(0);
  }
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
    const label = await admin.call('labelsCreate', { body: { title: 'Ödev', color: '#112233' } });
    for (const [index, { files, ...draft }] of drafts.entries()) {
      const attachments = await Promise.all(files.map((body) => admin.call('uploadAttachment', { body })));
      const saved = await admin.call('saveDraft', { body: { ...draft, id: `d${index}`, attachments } });
      await admin.call('updateMail', { body: { ...saved, starred: true, labels: [label.id] } });
    }
    const query = { folderHandle: 'drafts' };
    const file = await admin.call('exportMails', { query });
    expect([(await staff.importFile(file)).skipped, (await admin.importFile(file)).added]).toEqual([[], 0]);
    async function all(client) {
      const labels = (await client.call('labelsList')).items;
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
