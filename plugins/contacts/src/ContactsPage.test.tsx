import { testPlugin } from '@dashloom/core/testing';
import { screen } from '@testing-library/dom';
import { expect, it } from 'vitest';
import {
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  heldMessage,
  press,
  textsOf,
} from '@dashloom/core/testing/screens';
import type { Api, ContactDraft } from './api/generated';

const ALL = 'apps/contacts/all';

async function startWith(...contacts: ContactDraft[]) {
  const { guest } = await testPlugin<Api>(new URL('../plugin.json', import.meta.url), { samples: false });
  for (const newContact of contacts) await guest.call('addContact', { body: { newContact } });
  return guest;
}

const linksIn = (selector: string) => textsOf([...document.querySelectorAll<HTMLElement>(`${selector} a`)]);
const names = () => linksIn('main tbody');
/** The sidebar's links, each with its count. */
const views = () => linksIn('main section');
const bulk = async (name: string) => click('button', name, await find('group', 'Actions for the selection'));

async function nameTheGroup(name: string) {
  await fill('Group name', name);
  await press('{Enter}');
  await eventually(() => document.querySelector('h1')?.textContent).toBe(name);
  await eventually(() => all('dialog')).toEqual([]);
}

it('makes, fills and renames a group, and brings it back after its deletion', async () => {
  await (await startWith({ name: 'Çağla' }, { name: 'Adaeze' }, { name: 'Owen' })).open(ALL);
  await click('button', 'New group');
  await nameTheGroup('Fair');
  await screen.findByText('This group is empty');
  await click('button', 'Members');
  const members = await find('dialog');
  for (const name of [/^Çağla/, /^Adaeze/]) await click('checkbox', name, members);
  await click('button', 'Done', members);
  await click('button', 'Group actions');
  await click('menuitem', 'Rename the group');
  await nameTheGroup('Spring fair');
  await eventually(names).toEqual(['Adaeze', 'Çağla']);
  await expectAccessible(await find('main'));

  await click('button', 'Group actions');
  await click('menuitem', 'Delete the group');
  const deleted = await heldMessage('Group deleted');
  await eventually(views).not.toContain('Spring fair2');
  await click('button', 'Undo', deleted);
  await eventually(views).toContain('Spring fair2');
});

it('stars, groups and deletes contacts in bulk with Undo, and deletes one from its card', async () => {
  const guest = await startWith({ name: 'Adaeze' }, { name: 'Cem' });
  await guest.open(ALL);
  await click('button', 'New group');
  await nameTheGroup('Fair');
  await click('link', /^All contacts/);
  await eventually(names).toEqual(['Adaeze', 'Cem']);
  await click('checkbox', 'Select all on this page', await find('table'));
  await bulk('Add a star');
  const starred = await heldMessage('2 contacts changed');
  await eventually(views).toContain('Starred2');
  await click('button', 'Dismiss', starred);
  await eventually(() => screen.queryByText('2 contacts changed')).toBeNull();
  await bulk('Remove the star');
  const unstarred = await heldMessage('2 contacts changed');
  await eventually(views).not.toContain('Starred2');
  await click('button', 'Undo', unstarred);
  await eventually(views).toContain('Starred2');
  await bulk('Groups');
  await click('menuitemcheckbox', 'Fair');
  await press('{Escape}');
  await eventually(views).toContain('Fair2');
  await expectAccessible(await find('main'));
  await bulk('Delete');
  const deleted = await heldMessage('2 contacts deleted');
  await eventually(names).toEqual([]);
  await click('button', 'Undo', deleted);
  await eventually(names).toEqual(['Adaeze', 'Cem']);

  await click('link', 'Cem');
  await click('button', 'Delete', await find('dialog'));
  await eventually(names).toEqual(['Adaeze']);
  await guest.open(ALL);
  await eventually(views).toEqual(expect.arrayContaining(['All contacts1', 'Starred1', 'Fair1']));
});

it('shows rare fields on demand, and lets another number be preferred', async () => {
  const guest = await startWith({
    name: 'Adaeze',
    lastName: 'Nwosu',
    phone: '+44 20 7946 0312',
    phoneLabel: 'Work',
    otherPhones: [{ label: 'Mobile', value: '+44 7700 900415' }],
    websites: [{ value: 'https://harbourline.example' }],
  });
  await guest.open(ALL);
  await click('link', 'Adaeze Nwosu');
  await click('link', 'Edit');
  await eventually(() => field('Website')).toHaveValue('https://harbourline.example');
  expect(all('textbox', 'Prefix', await find('dialog'))).toEqual([]);
  await click('button', 'Add a field');
  await click('menuitem', 'Prefix');
  await eventually(() => field('Prefix')).toHaveFocus();
  await press('Dr.');
  await click('button', 'Prefer Phone 2');
  await fill('Website', 'javascript:alert(1)');
  await expectAccessible(await find('dialog'));
  await click('button', 'Save');
  await eventually(() => textsOf([...document.querySelectorAll<HTMLElement>('[role=dialog] li')])).toEqual([
    'Mobile · Preferred+44 7700 900415',
    'Work+44 20 7946 0312',
    'Websitejavascript:alert(1)',
    'Full nameDr. Adaeze Nwosu',
  ]);
  expect(all('link', /^javascript/)).toEqual([]);
});

it.each(['nowhere', 'private', 'group/gone', 'all/gone'])('shows %s as not found', async (place) => {
  await (await startWith()).open(`apps/contacts/${place}`);
  expect(await screen.findByText('It does not exist, or it has been deleted.')).toBeInTheDocument();
});
