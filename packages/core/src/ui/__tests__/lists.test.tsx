import { expect, it } from 'vitest';
import {
  address,
  all,
  click,
  eventually,
  fill,
  field,
  find,
  message,
  press,
  textsOf,
} from '../../testing/screens';
import { startWorkshop } from '../../testing/__tests__/workshop';

const ITEMS = 'apps/workshop/items';
const range = () => textsOf(all('status')).find((text) => text.includes(' of '));
const firstRow = () => document.querySelector('tbody tr')?.textContent;
const search = async (text) => fill(await find('searchbox'), text);

it('keeps search, filter, order and page in the address', async () => {
  const { guest } = await startWorkshop();
  await guest.open(`${ITEMS}?size=10`);
  await search('gadget');
  await eventually(address).toContain('q=gadget');
  await click('button', /^Kind/);
  await click('menuitemradio', 'Parts');
  await click('button', 'Name');
  await eventually(() => all('columnheader', 'Name')[0]).toHaveAttribute('aria-sort', 'ascending');
  await click('button', 'Name');
  await eventually(firstRow).toContain('Gadget 26');
  await click('button', 'Next page');
  await eventually(address).toBe(`/${ITEMS}?size=10&q=gadget&kind=part&sort=-name&page=2`);

  await guest.open(address());
  await eventually(range).toBe('11–13 of 13');
  expect(firstRow()).toContain('Gadget 6');
  expect(await find('searchbox')).toHaveValue('gadget');
  await click('button', 'Rows per page: 10');
  await click('menuitemradio', '50');
  await eventually(range).toBe('1–13 of 13');
  expect(address()).toBe(`/${ITEMS}?size=50&q=gadget&kind=part&sort=-name`);

  await search('nothing');
  await click('button', 'Clear search and filters');
  await eventually(() => all('searchbox')[0]).toHaveValue('');
  history.back();
  await eventually(() => all('searchbox')[0]).toHaveValue('nothing');
});

it('gives the first or last page for junk in the address, or an error with a way out', async () => {
  const { guest } = await startWorkshop();
  await guest.open(`${ITEMS}?page=-1&size=abc`);
  await eventually(range).toBe('1–25 of 26');
  await guest.open(`${ITEMS}?page=99`);
  await eventually(range).toBe('26–26 of 26');
  await guest.open(`${ITEMS}?sort=colour`);
  await message('"colour" is not a field');
  await click('button', 'Try again');
  await eventually(range).toBe('1–25 of 26');
});

it('moves to the page before when the last is emptied, and Undo brings the row back', async () => {
  const { guest } = await startWorkshop();
  await guest.open(`${ITEMS}?page=2`);
  await eventually(range).toBe('26–26 of 26');
  await click('checkbox', 'Select all on this page');
  await click('button', 'Remove');
  await eventually(range).toBe('1–25 of 25');
  await click('button', 'Undo');
  await eventually(range).toBe('1–25 of 26');
});

it('keeps a bulk action from the rows that a filter has hidden', async () => {
  const { guest } = await startWorkshop();
  await guest.open(ITEMS);
  await eventually(range).toBe('1–25 of 26');
  await click('checkbox', 'Select all on this page');
  await search('25');
  await eventually(range).toBe('1–1 of 1');
  const box = await find('checkbox', 'Select “Gadget 25”');
  if (!(box as HTMLInputElement).checked) await click('checkbox', 'Select “Gadget 25”');
  await click('button', 'Remove');
  expect(await message('Removed')).toHaveTextContent(/^Removed 25Undo$/);
  await search('');
  await eventually(range).toBe('1–25 of 25');
});

it('keeps chosen columns and saved views', async () => {
  async function toggleKind() {
    await click('button', 'Columns');
    await click('menuitemcheckbox', 'Kind');
    await press('{Escape}');
  }
  const headings = () => textsOf(all('columnheader'));
  const { guest } = await startWorkshop();
  await guest.open(`${ITEMS}?kind=part`);
  await toggleKind();
  await click('button', 'Saved views');
  await fill('Name this view', 'Parts only');
  await press('{Enter}');
  await eventually(() => field('Name this view')).toHaveValue('');
  await find('link', 'Parts only');

  await guest.open(ITEMS);
  await eventually(headings).toEqual(['Selection', 'Name', 'Quantity', 'Kind']);
  await toggleKind();
  await eventually(headings).toHaveLength(3);
  await click('button', 'Saved views');
  await click('button', 'Delete the view “Parts only”');
  await click('button', 'Undo');
  await click('button', 'Saved views');
  await click('link', 'Parts only');
  await eventually(range).toBe('1–13 of 13');
  await eventually(headings).toHaveLength(4);
});
