import { testPlugin } from '@dashloom/core/testing';
import {
  all,
  click,
  eventually,
  fill,
  find,
  mainMenu,
  message,
  press,
  rowOf,
  textsOf,
} from '@dashloom/core/testing/screens';
import { screen } from '@testing-library/dom';
import { expect, it } from 'vitest';

const NOTES = 'Write the release notes';
const PASSKEYS = 'Try passkeys for staff sign-in';

const titles = () => textsOf([...document.querySelectorAll<HTMLElement>('tbody a')]);
const badge = async () => (await find('link', /^To-Do/, await mainMenu())).textContent;

async function openTodos(view = 'all') {
  const { guest } = await testPlugin(new URL('../plugin.json', import.meta.url));
  await guest.open(`apps/todo/${view}`);
  return guest;
}

async function openView(name) {
  await click('link', new RegExp(`^${name}`), await find('region', 'Folders, filters and labels'));
  await eventually(() => document.querySelector('h1')).toHaveTextContent(name === 'All' ? 'To-Do' : name);
}

async function addTodo(title) {
  await click('link', 'New to-do');
  await fill(await find('textbox', 'Title'), title);
  await click('button', 'Add');
  await eventually(titles).toContain(title);
}

it('lists a marked to-do in its filters, and puts a new one into the view that it is made in', async () => {
  await openTodos();
  await click('button', 'Starred', await rowOf(PASSKEYS));
  await click('button', 'Priority', await rowOf(PASSKEYS));
  await click('checkbox', `Done: ${PASSKEYS}`);
  await eventually(badge).toBe('To-Do9');
  for (const view of ['Starred', 'Priority', 'Done', 'Backend']) {
    await openView(view);
    await eventually(() => [titles().includes(PASSKEYS), titles().includes(NOTES)]).toEqual([true, false]);
  }
  for (const view of ['Mobile', 'Today', 'Scheduled']) {
    await openView(view);
    await addTodo(`Made in ${view}`);
  }
});

it('undoes each of several deletes, by key too, but not from a text box', async () => {
  await openTodos();
  for (const title of [NOTES, PASSKEYS]) await click('button', 'Delete', await rowOf(title));
  await eventually(() => all('button', 'Undo')).toHaveLength(2);
  all('button', 'Undo')[0].click();
  await eventually(titles).toContain(NOTES);
  expect(titles()).not.toContain(PASSKEYS);
  await click('searchbox');
  await press('{Control>}z{/Control}');
  await eventually(() => all('button', 'Undo')).toHaveLength(1);
  (await rowOf(NOTES)).querySelector('a')!.focus();
  await press('{Control>}z{/Control}');
  await eventually(titles).toContain(PASSKEYS);
});

it('restores a deleted to-do, or deletes it for good after a question', async () => {
  await openTodos();
  await click('button', 'Delete', await rowOf(NOTES));
  await openView('Deleted');
  await eventually(titles).toEqual(expect.arrayContaining([NOTES]));
  await eventually(titles).toHaveLength(2);
  await click('button', 'Restore', await rowOf(NOTES));
  await eventually(titles).not.toContain(NOTES);
  await click('button', 'Delete permanently');
  await click('button', 'Cancel');
  await click('button', 'Delete permanently');
  await click('button', 'Delete permanently', await find('alertdialog'));
  await screen.findByText('Nothing has been deleted');
  await openView('All');
  await eventually(titles).toContain(NOTES);
});

it('changes each selected to-do, and Undo gives each its own value back', async () => {
  await openTodos();
  for (const title of [NOTES, PASSKEYS]) await click('checkbox', `Select “${title}”`);
  await click('button', 'Labels');
  expect(await find('menuitemcheckbox', 'Frontend')).toHaveAttribute('aria-checked', 'mixed');
  await click('menuitemcheckbox', 'Frontend');
  await press('{Escape}');
  await eventually(() => rowOf(NOTES)).toHaveTextContent('Frontend');
  await click('button', 'Undo', await message('2 to-dos changed'));
  await eventually(() => rowOf(NOTES)).not.toHaveTextContent('Frontend');
  expect(await rowOf(PASSKEYS)).toHaveTextContent('Frontend');
  await click('button', 'Mark as done');
  await eventually(badge).toBe('To-Do8');
});

it('searches whatever the case, Turkish dots and Arabic marks', async () => {
  await openTodos();
  await addTodo('Işık كِتاب أحمد');
  for (const [text, ...found] of [
    ['istanbul', 'Prepare the İstanbul workshop'],
    ['IŞIK', 'Işık كِتاب أحمد'],
    ['zzz'],
    ['كتاب احمد', 'Işık كِتاب أحمد'],
  ]) {
    await fill(await find('searchbox'), text);
    await eventually(titles).toEqual(found);
  }
});

it.each(['nowhere', 'label/none', 'all/missing'])('shows %s as not found', async (view) => {
  await openTodos(view);
  expect(await screen.findByText('Not found')).toBeVisible();
});

it('adds and deletes by keyboard alone, and leaves the focus on the next row', async () => {
  await openTodos();
  await rowOf(NOTES);
  await press('{Control>}k{/Control}');
  await eventually(() => find('combobox', 'Search')).toHaveFocus();
  await press('new to-do{Enter}');
  await eventually(() => find('textbox', 'Title')).toHaveFocus();
  await press('By keys{Enter}');
  (await find('button', 'Delete', await rowOf('By keys'))).focus();
  await press('{Enter}');
  await eventually(() => rowOf('Review the new checkout flow')).toHaveFocus();
});

it('adds, renames and deletes a label, and Undo gives it back to its to-dos', async () => {
  await openTodos('label/backend');
  await click('button', 'Edit labels');
  await click('button', 'New label');
  await fill(await find('textbox', 'Name'), 'backEND');
  await click('button', 'Add');
  await screen.findByText('Another label has this name');
  await fill(await find('textbox', 'Name'), 'Garden');
  await click('radio', 'Pink');
  await click('button', 'Add');
  await find('button', 'Edit “Garden”');
  await click('button', 'Edit “Backend”');
  await fill(await find('textbox', 'Name'), 'Server');
  await click('button', 'Save');
  await click('button', 'Delete “Server”');
  await eventually(titles).toContain(NOTES);
  await eventually(() => rowOf(PASSKEYS)).not.toHaveTextContent('Server');
  await click('button', 'Undo', await message('Label deleted'));
  await eventually(() => rowOf(PASSKEYS)).toHaveTextContent('Server');
});

it('adds the next of a repeating to-do when it is done, and Undo takes that away', async () => {
  const title = 'Check Arabic layouts on the order page';
  const copies = () => titles().filter((other) => other === title);
  await openTodos();
  await click('checkbox', `Done: ${title}`);
  await eventually(copies).toHaveLength(2);
  await click('button', 'Undo', await message('Marked as done, and the next one added'));
  await eventually(copies).toHaveLength(1);
});
