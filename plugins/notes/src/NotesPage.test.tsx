import { testPlugin } from '@dashloom/core/testing';
import {
  all,
  click,
  clickOutside,
  eventually,
  expectAccessible,
  fill,
  find,
  press,
  textsOf,
} from '@dashloom/core/testing/screens';
import { fireEvent } from '@testing-library/dom';
import { expect, it } from 'vitest';
import type { Api } from './api/generated';

const cards = () => textsOf([...document.querySelectorAll<HTMLElement>('article')]);

async function openNotes() {
  const { guest } = await testPlugin<Api>(new URL('../plugin.json', import.meta.url), { samples: false });
  const checklist = ['Milk', 'Eggs'].map((text) => ({ id: text, text, checked: false }));
  for (const note of [
    { title: 'Groceries', checklist },
    { title: 'Lentil soup', description: 'Soften an onion' },
  ])
    await guest.call('createNote', { body: { note } });
  await guest.open('apps/notes');
}

async function openNote(title: string) {
  await click('link', title, await find('article', title));
  const dialog = await find('dialog');
  await eventually(() => find('textbox', 'Title', dialog)).toHaveValue(title);
  return dialog;
}

it('gives text to the note that it was typed in, whichever way the user leaves', async () => {
  await openNotes();
  await click('button', 'Take a note…');
  await fill('Text', 'Typed first');
  await fill(await find('textbox', 'Text', await openNote('Groceries')), 'From the market');
  history.back();
  const text = await find('textbox', 'Text', await openNote('Lentil soup'));
  expect(text).toHaveValue('Soften an onion');
  await fill(text, 'Less salt');
  await clickOutside();
  await eventually(() => find('article', 'Lentil soup')).toHaveTextContent('Less salt');
  await eventually(() => find('article', 'Groceries')).toHaveTextContent('From the market');
  await eventually(() => cards().filter((card) => card.includes('Typed first'))).toHaveLength(1);
});

it("adds a checklist item on Enter, but not on an input method's", async () => {
  await openNotes();
  const dialog = await openNote('Groceries');
  const item = await find('textbox', 'Item 1', dialog);
  const items = () => all('textbox', /^Item/, dialog);
  for (const ime of [{ isComposing: true }, { keyCode: 229 }])
    fireEvent.keyDown(item, { key: 'Enter', ...ime });
  await click('textbox', 'Item 1', dialog);
  expect(items()).toHaveLength(2);
  await press('{Enter}');
  await eventually(items).toHaveLength(3);
  await expectAccessible(dialog);
});
