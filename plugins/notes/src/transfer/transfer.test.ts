import { packFiles } from '@dashloom/core/api';
import { testPlugin } from '@dashloom/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Api } from '../api/generated';

const start = () => testPlugin<Api>(new URL('../../plugin.json', import.meta.url), { samples: false });

it.each([
  [
    'Trip.txt',
    '# not a title\r\n- [ ] not an item\r\n',
    { title: 'Trip', description: '# not a title\n- [ ] not an item', checklist: [] },
  ],
  ['Trip.md', 'Just words', { title: 'Trip', description: 'Just words' }],
  [
    'a.md',
    '# Işık\n\nPack:\n\n- [x] Map\n* [ ] Boots\n\n',
    {
      title: 'Işık',
      description: 'Pack:',
      checklist: [
        { checked: true, text: 'Map' },
        { checked: false, text: 'Boots' },
      ],
    },
  ],
  [
    'a.md',
    '---\ntitle: 1984\ntags:\n  - Work\n  - Books\n---\n# Part one',
    { title: '1984', description: '# Part one', labels: ['Work', 'Books'] },
  ],
  ['a.md', '---\nA rule above\n---\nand below', { description: '---\nA rule above\n---\nand below' }],
])('reads %s: %j', async (name, bytes, note) => {
  expect(await (await start()).admin.importFile({ name, bytes })).toMatchObject({
    added: 1,
    records: [note],
  });
});

it('takes what it can from an archive, and names the rest', async () => {
  const file = (name, text) => ({ name, type: '', bytes: new TextEncoder().encode(text) });
  const { admin } = await start();
  const archive = await packFiles('notes.zip', [
    file('a.md', 'One'),
    file('b.png', 'x'),
    file('c.txt', ''),
    file('a.md', 'Two'),
  ]);
  expect(await admin.importFile(archive)).toMatchObject({
    added: 2,
    skipped: [{ at: 'b.png' }, { at: 'c.txt', reason: 'The file holds no records.' }],
  });
  await expect(admin.importFile({ name: 'a.zip', bytes: 'PK and no more' })).rejects.toThrow('damaged');
});

it('does not ring for a reminder that has passed', async () => {
  const { admin } = await start();
  await admin.importFile({ name: 'a.md', bytes: '---\nreminder: 2001-01-01T09:00:00Z\n---\n' });
  expect((await admin.call('notes')).items).toMatchObject([
    { reminder: '2001-01-01T09:00:00.000Z', reminded: true },
  ]);
});

const textOf = (...more) =>
  fc
    .array(fc.constantFrom('ş', '# ', '- [x] a', '---', ': ', '"', '/', ' ', ...more), { maxLength: 6 })
    .map((parts) => parts.join(''));
const anyNote = fc.record({
  title: textOf(),
  description: textOf('\n'),
  archive: fc.boolean(),
  reminder: fc.constantFrom(null, '2999-01-01T09:00:00.000Z'),
  checklist: fc
    .array(fc.record({ checked: fc.boolean(), text: textOf() }), { maxLength: 2 })
    .map((items) => items.map((item, index) => ({ ...item, id: `${index + 1}` }))),
  hasImage: fc.boolean(),
});

it('imports its own export back unchanged', async () => {
  const picture = { name: 'a (1).png', type: 'image/png', bytes: new Uint8Array([1, 2, 255]) };
  const property = fc.asyncProperty(fc.array(anyNote, { minLength: 1, maxLength: 5 }), async (notes) => {
    const { admin, staff } = await start();
    const label = await admin.call('addLabel', { body: { name: 'Odd, one' } });
    for (const { hasImage, ...note } of notes) {
      const image = hasImage ? (await admin.call('uploadImage', { body: picture })).id : null;
      await admin.call('createNote', { body: { note: { ...note, image, labels: [label.id] } } });
    }
    const file = await admin.call('exportNotes');
    expect([(await staff.importFile(file)).skipped, (await admin.importFile(file)).added]).toEqual([[], 0]);
    async function all(client) {
      const labels = (await client.call('labels')).items;
      return Promise.all(
        (await client.call('notes')).items.map(async ({ id: _id, image, ...note }) => ({
          ...note,
          image: image && (await client.call('image', { query: { id: image } })),
          labels: note.labels.map((id) => labels.find((other) => other.id === id).name),
        })),
      );
    }
    expect(await all(staff)).toEqual(await all(admin));
  });
  await fc.assert(property, { seed: 10, numRuns: 20 });
});
