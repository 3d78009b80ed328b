import { expect, it } from 'vitest';
import {
  address,
  all,
  click,
  eventually,
  fill,
  find,
  heldMessage,
  message,
  press,
  textsOf,
} from '../../testing/screens';
import { testPlugin } from '../../testing/testPlugin';

async function start(options?) {
  const app = await testPlugin(new URL('./planner/plugin.json', import.meta.url), options);
  const add = (body) => app.admin.call('visitsCreate', { body: { host: 'staff', ...body } });
  const read = ({ id }) => app.admin.call('visitsGet', { query: { id } });
  return { ...app, add, read };
}

const cardsIn = (name: string) =>
  [...document.querySelectorAll(`[aria-label="${name}"] .title`)].map(({ textContent }) => textContent);

async function moveByKeys(name: string, keys: string) {
  const card = await find('link', name);
  await eventually(() => card).toHaveAttribute('data-kind');
  card.focus();
  await press(` ${keys} `);
}

it("reads a few records a day in the reader's zone, and counts the rest that they may see", async () => {
  const { staff, add } = await start({ timeZone: 'Pacific/Auckland' });
  // All but the last start on 6 January in Auckland.
  await add({ name: 'First', starts: '2026-01-05T12:00:00Z' });
  await add({ name: 'Hidden', starts: '2026-01-05T13:00:00Z', secret: true });
  await add({ name: 'Long', starts: '2026-01-06T09:00:00+13:00', ends: '2026-01-08T00:00:00+13:00' });
  await add({ name: 'Backwards', starts: '2026-01-06T10:00:00Z', ends: '2026-01-01T00:00:00Z' });
  await add({ name: 'Running', starts: '2025-11-01T00:00:00Z', ends: '2026-01-05T00:00:00Z' });
  await add({ name: 'Next', starts: '2026-01-06T08:00:00-05:00' });
  const days = (query) =>
    staff.call('visitsDays', {
      query: { _view: 'hours', _from: '2026-01-05', _to: '2026-01-11', _each: 1, ...query },
    });

  const { items, more } = await days({});
  expect(items.map(({ name }) => name)).toEqual(['Running', 'First', 'Next']);
  expect(more).toEqual({ '2026-01-06': 2, '2026-01-07': 1 });
  expect(await days({ q: 'long' })).toMatchObject({ items: [{ name: 'Long' }], more: {} });
  await expect(days({ _to: '2027-01-01' })).rejects.toThrow('at most 62 days');
  await expect(days({ _view: 'stages' })).rejects.toMatchObject({ status: 404 });
});

it("moves a board's card under the rules, with Undo, and adds one in a column", async () => {
  const { staff, add, read } = await start();
  const tour = await add({ name: 'Tour', fee: 40 });
  await add({ name: 'Audit', fee: 2, host: 'admin' });
  await staff.open('apps/planner/visits?view=stages');
  await moveByKeys('Tour', '{ArrowRight}');
  const moved = await heldMessage('Moved to “Booked”');
  expect(cardsIn('Booked')).toEqual(['Tour']);
  expect(await find('link', 'Tour')).toHaveFocus();
  expect(await find('region', 'Booked')).toHaveTextContent(/^Booked1Fee: 40/);
  expect(await find('link', 'Audit')).not.toHaveAttribute('data-kind');
  await click('button', 'Undo', moved);
  await eventually(() => cardsIn('Asked')).toEqual(['Audit', 'Tour']);

  await moveByKeys('Tour', '{ArrowRight}{ArrowRight}');
  await message('Stage: You may not set this value');
  await eventually(() => cardsIn('Billed')).toEqual([]);
  expect(await read(tour)).toMatchObject({ stage: 'asked' });

  await click('button', 'Add to “Booked”');
  await fill('Name', 'Tasting');
  await click('button', 'Add', await find('dialog'));
  await eventually(() => cardsIn('Booked')).toEqual(['Tasting']);
});

it('gives each of a few linked records a column, and clears the link in the first', async () => {
  const { admin, add, read } = await start();
  const [hall] = await Promise.all(
    ['Hall', 'Attic'].map((name) => admin.call('roomsCreate', { body: { name } })),
  );
  const tour = await add({ name: 'Tour', room: hall.id });
  await admin.open('apps/planner/visits?view=rooms');
  await eventually(() =>
    textsOf(all('heading', undefined, document.querySelector('main')!)).slice(1),
  ).toEqual(['None', 'Attic', 'Hall']);
  await moveByKeys('Tour', '{ArrowLeft}{ArrowLeft}');
  await message('Moved to “None”');
  expect(await read(tour)).not.toHaveProperty('room');
});

it("moves a calendar's record to another day, and leads from a full day to all of its records", async () => {
  const { admin, add, read } = await start();
  const tour = await add({ name: 'Tour', day: '2026-01-05' });
  for (let number = 1; number <= 7; number++) await add({ name: `Call ${number}`, day: '2026-01-20' });
  await admin.open('apps/planner/visits?view=days&_view=week&_date=2026-01-05');
  await eventually(() => document.querySelector('[data-event]')).toHaveTextContent('Tour');
  await eventually(async () => {
    (await find('button', /^Tour/)).focus();
    await press('{ArrowRight}');
    return document.querySelector('.is-draft');
  }).toBeTruthy();
  await press('{Enter}');
  await message('Moved to Jan 6, 2026');
  expect(await read(tour)).toMatchObject({ day: '2026-01-06' });

  await click('button', 'Agenda');
  await click('button', '+2 more');
  await eventually(() => all('link', /^Call/)).toHaveLength(7);
  expect(address()).toContain('2026-01-20');
});
