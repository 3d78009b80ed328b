import { testPlugin } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import type { Api } from './generated';

const start = () => testPlugin<Api>(new URL('../../plugin.json', import.meta.url));

it('lists the icons with their tags', async () => {
  const { items, total } = await (await start()).staff.call('icons');
  expect(total).toBeGreaterThanOrEqual(2700);
  expect(items.find(({ name }) => name === 'mail')).toMatchObject({
    ligatures: 'mail',
    prevSize: 32,
    tags: expect.arrayContaining(['letter']),
  });
});

it('finds icons by name before tag, whatever the case and the Turkish dots', async () => {
  const { staff } = await start();
  const find = async (query: object) => (await staff.call('icons', { query })).items.map(({ name }) => name);
  expect((await find({ q: ' MAİL ' }))[0]).toBe('mail');
  expect((await find({ q: 'check box' }))[0]).toBe('check_box');
  expect(await find({ q: 'letter' })).toContain('mail');
  expect(await find({ q: 'no such thing at all' })).toEqual([]);
});

it('sorts and pages', async () => {
  const { staff } = await start();
  const all = await staff.call('icons', { query: { q: 'mail', sort: 'name' } });
  const page = await staff.call('icons', { query: { q: 'mail', sort: '-name', offset: 1, limit: 2 } });
  expect(page).toEqual({ items: all.items.toReversed().slice(1, 3), total: all.total });
});
