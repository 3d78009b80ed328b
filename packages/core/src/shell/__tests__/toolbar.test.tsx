import { screen } from '@testing-library/dom';
import { expect, it, vi } from 'vitest';
import {
  address,
  all,
  click,
  clickOutside,
  eventually,
  fill,
  find,
  mainMenu,
  message,
  press,
  textsOf,
} from '../../testing/screens';
import { startWorkshop } from '../../testing/__tests__/workshop';

const CONTROLS = 'apps/workshop/controls';
const searchBox = () => find('combobox', 'Search');

async function search(text) {
  await find('button', /^User menu/);
  await press('{Control>}k{/Control}');
  await fill(await searchBox(), text);
}

it('offers in the palette only what the role may open, and at most ten', async () => {
  const { guest, admin } = await startWorkshop();
  await guest.open(CONTROLS);
  await search('gadget');
  await screen.findByText('No results.');
  await fill(await searchBox(), 'logout');
  await screen.findByText('No results.');
  await admin.open(CONTROLS);
  await search('gadget');
  await eventually(() => all('option')).toHaveLength(10);
  await press('{ArrowUp}{Enter}');
  expect(await find('heading', 'Item 17')).toBeVisible();
});

it('opens pages and runs commands from the palette, which forgets its text when it closes', async () => {
  await (await startWorkshop()).guest.open(CONTROLS);
  for (const close of [() => press('{Escape}'), clickOutside, () => click('option', /Long page/)]) {
    await click('button', 'Search', await find('banner'));
    expect(await searchBox()).toHaveValue('');
    expect(all('option')).toEqual([]);
    await fill(await searchBox(), 'long page');
    await close();
  }
  await eventually(address).toBe('/apps/workshop/layout');
  await search('count the');
  await press('{Enter}');
  await message('There are 26 items');
});

it.each(['guest', 'admin'] as const)("finds, stars and keeps the %s's shortcuts", async (name) => {
  const client = (await startWorkshop())[name];
  const shortcuts = () =>
    all('group', 'Shortcuts').flatMap((group) =>
      all('link', undefined, group).map((link) => link.getAttribute('aria-label')),
    );
  await client.open(CONTROLS);
  await eventually(shortcuts).toEqual(['To-Do']);
  await click('button', 'Choose shortcuts');
  await click('button', 'Shortcut to To-Do');
  await fill('Find a page', 'TEM');
  await eventually(async () => textsOf(all('link', undefined, await find('dialog')))).toEqual(['Items']);
  await click('button', 'Shortcut to Items');
  if (name === 'admin')
    await eventually(
      async () => (await (await client.fetch('/api/auth/access-token')).json()).user.data.shortcuts,
    ).toEqual([expect.stringContaining('workshop')]);
  await client.open(CONTROLS);
  await eventually(shortcuts).toEqual(['Items']);
  await client.open(CONTROLS, { width: 1279 });
  await find('button', /^User menu/);
  expect(shortcuts()).toEqual([]);
});

it('lets a plugin change the menu while the app runs', async () => {
  await (await startWorkshop()).guest.open(CONTROLS);
  await find('heading', 'Controls');
  const run = async (name) => click('button', name, await find('main'));
  for (const name of ['Append', 'Prepend', 'Update', 'Remove']) await run(name);
  expect(all('link', undefined, await mainMenu())[0]).toHaveTextContent(/^First$/);
  expect(textsOf(all('link', undefined, await find('list', 'Workshop')))).toEqual([
    'Stock7',
    'Controls',
    'Manual',
    'Last',
  ]);
  await run('Set');
  expect(await mainMenu()).toHaveTextContent(/^Only$/);
  await run('Reset');
  expect(await mainMenu()).toHaveTextContent('Broken');
});

it('takes down only the area of a plugin that throws, and names it', async () => {
  await (await startWorkshop()).guest.open('apps/workshop/broken');
  await message('The plugin “workshop” failedThe gears are jammed');
  await click('link', /^Items/, await mainMenu());
  expect(await find('table')).toBeVisible();
  expect(String(vi.mocked(console.error).mock.calls)).toContain('The gears are jammed');
  vi.mocked(console.error).mockClear();
});
