import {
  address,
  all,
  click,
  clickOutside,
  eventually,
  field,
  fill,
  find,
  press,
  textsOf,
} from '@dashloom/core/testing/screens';
import { screen } from '@testing-library/dom';
import { expect, it } from 'vitest';
import { boardId, startBoard } from './api/__tests__/startBoard';

async function openCard(name: string) {
  await click('link', new RegExp(`^${name}`), await find('region', 'todo'));
  await field('Description');
  return find('dialog');
}

it('keeps typed text with its own card, and neither loses nor sends it by accident', async () => {
  const { admin } = await startBoard({ todo: ['Print', 'Book'], done: ['Reserve'] });
  await admin.open(`apps/scrumboard/boards/${boardId}`);
  await click('button', 'Add a card', await find('region', 'done'));
  await fill('Card name', 'にほん');
  const print = await openCard('Print');
  await fill('Write a comment', 'Half a thought');
  await fill('Description', 'On card stock');
  for (const leave of [clickOutside, async () => history.back()]) {
    await leave();
    await click('button', 'Keep editing', await find('alertdialog'));
    await eventually(() => all('alertdialog')).toEqual([]);
  }
  await click('button', 'Save', print);
  await click('button', 'Close', print);

  const book = await openCard('Book');
  expect(await field('Description')).toHaveValue('');
  expect(await field('Write a comment')).toHaveValue('');
  await click('button', 'Add a link', book);
  await fill('Web address', 'not a link');
  await press('{Enter}');
  await screen.findByText(/Enter a full address/);
  await eventually(() => field('Web address')).toHaveValue('not a link');
  await click('button', 'Close', book);
  await eventually(() => book.isConnected).toBe(false);

  await admin.open(address());
  await eventually(() => field('Card name')).toHaveValue('にほん');
  expect(textsOf(all('link', undefined, await find('region', 'done')))).toEqual(['Reserve']);
  await openCard('Print');
  await eventually(() => field('Description')).toHaveValue('On card stock');
  await eventually(() => field('Write a comment')).toHaveValue('Half a thought');
});
