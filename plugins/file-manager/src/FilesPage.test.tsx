import { testPlugin } from '@dashloom/core/testing';
import {
  click,
  eventually,
  fill,
  find,
  heldMessage,
  press,
  rowOf,
  textsOf,
} from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';
import type { Api } from './api/generated';

const ADDRESS = 'apps/file-manager';

const start = async () => (await testPlugin<Api>(new URL('../plugin.json', import.meta.url))).guest;
const names = () => textsOf([...document.querySelectorAll<HTMLElement>('[aria-label=Files] a')]);
const search = async (text: string) => fill(await find('searchbox'), text);

async function act(name: string, action: string) {
  await click('button', `Actions for ${name}`, await rowOf(name));
  await click('menuitem', action, await find('menu'));
}

it('spares hidden rows in a delete, steps back from an emptied page, and undoes each delete', async () => {
  await (await start()).open(`${ADDRESS}?size=5&page=2`);
  await act('Welcome.txt', 'Delete');
  const first = await heldMessage('Welcome');
  await eventually(names).toHaveLength(5);
  const main = await find('main');
  await click('checkbox', 'Select “Cover.svg”', main);
  await search('IŞIK');
  await eventually(names).toEqual(['Işık planı.txt']);
  (await find('checkbox', 'Select all on this page', main)).focus();
  await press(' ');
  (await find('button', 'Delete', main)).focus();
  await press('{Enter}');
  const second = await heldMessage(/Deleted.*planı/);
  for (const shown of [first, second]) await click('button', 'Undo', shown);
  await search('.txt');
  await eventually(names).toEqual(['Işık planı.txt', 'Welcome.txt']);
  await search('cover');
  await eventually(names).toEqual(['Cover.svg']);
});

it('keeps a typed name through Escape, Back and a rename in another tab', async () => {
  const guest = await start();
  const folder = await guest.call('addFolder', { body: { name: 'Accounts', folderId: 'root' } });
  const { id, version } = await guest.call('addFolder', { body: { name: 'Plans', folderId: folder.id } });
  await guest.open(ADDRESS);
  await click('link', 'Accounts', await find('table'));
  await act('Plans', 'Rename');
  await fill('Name', 'Mine');
  for (const leave of [() => press('{Escape}'), async () => history.back()]) {
    await leave();
    await click('button', 'Keep editing');
    expect(await find('textbox', 'Name')).toHaveValue('Mine');
  }

  await guest.call('update', { body: { id, version, name: 'Theirs' } });
  await eventually(names).toContain('Theirs');
  await click('button', 'Save');
  expect(await find('radiogroup')).toHaveTextContent(/Mine.*Theirs/);
  await click('radio', /^Your version/);
  await click('button', 'Save these');
  await eventually(names).toContain('Mine');
});
