import { testPlugin } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import type { Api } from './generated';

const manifest = new URL('../../plugin.json', import.meta.url);

it('filters and searches the samples', async () => {
  const { staff } = await testPlugin<Api>(manifest);
  const done = await staff.call('items', { query: { status: 'done' } });
  expect(done).toMatchObject({ total: 1, items: [{ name: 'Agree on the scope' }] });
  const found = await staff.call('items', { query: { q: 'WEEKLY' } });
  expect(found.items).toMatchObject([{ name: 'Show it to the team' }]);
});

it('shares an item, and refuses an edit of an older version', async () => {
  const { admin, staff } = await testPlugin<Api>(manifest, { samples: false });
  const { id, version } = await admin.call('createItem', { body: { name: 'First' } });
  await staff.call('updateItem', { body: { id, version, status: 'active' } });
  const late = admin.call('updateItem', { body: { id, version, status: 'done' } });
  await expect(late).rejects.toMatchObject({ status: 409 });
});

it('refuses a blank name', async () => {
  const { staff } = await testPlugin<Api>(manifest, { samples: false });
  await expect(staff.call('createItem', { body: { name: ' ' } })).rejects.toHaveProperty('fields.name');
});

it('restores what was removed', async () => {
  const { staff } = await testPlugin<Api>(manifest, { samples: false });
  const item = await staff.call('createItem', { body: { name: 'First' } });
  await staff.call('removeItems', { body: { ids: [item.id] } });
  expect((await staff.call('items')).total).toBe(0);
  await staff.call('restoreItems', { body: { ids: [item.id] } });
  expect(await staff.call('item', { query: { id: item.id } })).toEqual(item);
});
