import { userEvent } from '@testing-library/user-event';
import { expect, it } from 'vitest';
import {
  address,
  all,
  click,
  eventually,
  expectAccessible,
  fill,
  find,
  message,
  press,
  rowOf,
  textsOf,
} from '../../testing/screens';
import { callCore, startDesk } from './startDesk';

const columns = ['name', 'stage', 'amount', 'due', 'firm', 'code', 'doubled'];
const cell = async (name, field) =>
  (await rowOf(name)).querySelector<HTMLElement>(`[data-column="${columns.indexOf(field)}"]`)!;
const choose = async (name, field) => userEvent.click(await cell(name, field));
const rowNames = () => textsOf([...document.querySelectorAll<HTMLElement>('[data-column="0"]')]);

async function openDeals(deals, { by = 'staff', search = '' } = {}) {
  const desk = await startDesk();
  const own = by === 'staff' ? desk.rep : desk.boss;
  const firm = await desk.boss.make({ name: 'Mill' }, 'firms');
  for (const deal of deals) await own.make(deal);
  await desk[by].open(`apps/desk/deals${search}`);
  const stored = (...fields) =>
    eventually(async () => (await own.list()).map((deal) => fields.map((field) => deal[field])));
  return { ...desk, firm, stored };
}

it('edits cells by keyboard alone, and undoes and redoes each edit', async () => {
  const { stored, firm } = await openDeals([{ name: 'A', amount: 1 }, { name: 'B' }]);
  await choose('A', 'name');
  await press('{ArrowRight}{ArrowRight}1,250.5{Tab}3 Feb 2027{Enter}');
  expect(await cell('B', 'due')).toHaveFocus();
  await stored('amount', 'due').toEqual([
    [1250.5, '2027-02-03'],
    [undefined, undefined],
  ]);
  await eventually(() => cell('A', 'doubled')).toHaveTextContent('€2,501.00');

  await press('{Control>}zz{/Control}');
  await stored('amount', 'due').toEqual([
    [1, undefined],
    [undefined, undefined],
  ]);
  await press('{Control>}y{/Control}{Home}{ArrowRight}l');
  await find('menu');
  await press('{Enter}');
  await eventually(() => cell('B', 'stage')).toHaveFocus();
  await press('{Tab}{Tab}{Tab}m');
  await click('option', 'Mill');
  await stored('amount', 'stage', 'firm').toEqual([
    [1250.5, 'open', undefined],
    [undefined, 'lost', firm.id],
  ]);
  await expectAccessible(document.querySelector('main')!);
});

it('keeps what was typed in a refused cell, says why, and holds it over a change of page', async () => {
  const { stored } = await openDeals([{ name: 'A', amount: 1 }]);
  await choose('A', 'amount');
  await press('-5{Tab}03/04/2027{Enter}');
  await eventually(() => cell('A', 'amount')).toHaveTextContent(/^-5.*0/);
  await eventually(() => cell('A', 'due')).toHaveTextContent('could be 2027-04-03 or 2027-03-04');
  await click('link', 'Count');
  await eventually(() => document.body).toHaveTextContent('Tally: 1');
  await click('link', 'All');
  await message('2 cells were not saved');
  await choose('A', 'amount');
  await press('{Enter}{Home}{Delete}{Enter}{ArrowRight}{Escape}');
  await stored('amount').toEqual([[5]]);
  expect(document.querySelector('.refused')).toBeNull();
});

it('pastes a range from a spreadsheet, where one bad cell stops no other, and copies one as text', async () => {
  const { stored, firm } = await openDeals([{ name: 'A' }, { name: 'B' }, { name: 'C', code: 'taken' }]);
  await choose('A', 'stage');
  await userEvent.paste(
    'LOST\t€1.234,50\t25/03/2027\tmill\t"=1\t2"\t9\r\nwan\t1.000\t03/04/2027\tNobody\ttaken\t9\r\n',
  );
  await message('7 cells saved. 2 cells cannot be changed.');
  await stored('stage', 'amount', 'due', 'firm', 'code').toEqual([
    ['lost', 1234.5, '2027-03-25', firm.id, '=1\t2'],
    ['open', 1000, '2027-04-03', undefined, undefined],
    ['open', undefined, undefined, undefined, 'taken'],
  ]);
  expect(textsOf([...document.querySelectorAll<HTMLElement>('.refused .typed')])).toEqual([
    'wan',
    'Nobody',
    'taken',
  ]);

  await find('link', 'Mill');
  await choose('A', 'amount');
  await press('{Shift>}{ArrowRight}{ArrowRight}{ArrowRight}{/Shift}');
  const clipboardData = new Map();
  document.dispatchEvent(
    Object.assign(new Event('copy'), {
      clipboardData: { setData: (type, text) => clipboardData.set(type, text) },
    }),
  );
  expect(clipboardData.get('text/plain')).toBe('1234.5\t2027-03-25\tMill\t"\'=1\t2"');

  await choose('B', 'amount');
  await press('{Shift>}{ArrowDown}{/Shift}');
  await userEvent.paste('7');
  await stored('amount').toEqual([[1234.5], [7], [7]]);
  await press('{Delete}');
  await stored('amount').toEqual([[1234.5], [undefined], [undefined]]);
});

it('edits everything that a filter matches, beyond the page, and takes that back', async () => {
  const deals = Array.from({ length: 4 }, (_none, index) => ({ name: `D${index}`, amount: index }));
  const { stored } = await openDeals(deals, { search: '?size=2&amount_from=1' });
  await click('checkbox', 'Select all on this page');
  await click('button', 'Select all 3');
  await click('button', 'Edit the selection');
  await click('combobox', 'Choose a field to change');
  await click('option', 'Amount');
  await fill(await find('textbox', /^Amount/), '9');
  await click('button', 'Save');
  await stored('amount').toEqual([[0], [9], [9], [9]]);
  await click('button', 'Undo', await message('3 records changed'));
  await stored('amount').toEqual([[0], [1], [2], [3]]);
});

it('runs an action on those of the selection that it applies to, and from the palette with its input', async () => {
  const { stored, rep, staff } = await openDeals([{ name: 'A' }, { name: 'B' }]);
  await rep.run('Win', [(await rep.list())[1]]);
  await click('checkbox', 'Select all on this page');
  await click('button', 'Mark as won');
  expect(await find('alertdialog')).toHaveTextContent('This applies to 1 of the 2 selected');
  await click('button', 'Mark as won', await find('alertdialog'));
  await stored('stage').toEqual([['won'], ['won']]);
  await choose('A', 'amount');
  await eventually(() => cell('A', 'amount')).toHaveAttribute('aria-readonly', 'true');

  await staff.open(`apps/desk/deals/${(await rep.make({ name: 'C' })).id}`);
  await find('button', 'Mark as lost');
  expect(all('button', 'Remind')).toEqual([]);
  await press('{Control>}k{/Control}');
  await fill(await find('combobox'), 'as lost');
  await click('option', /Mark as lost/);
  await fill('Reason', 'Too dear');
  await click('button', 'Mark as lost', await find('dialog', 'Mark as lost'));
  await stored('stage', 'reason').toContainEqual(['lost', 'Too dear']);
});

it('builds a filter in the address, groups with subtotals, and shares that view', async () => {
  const deals = [
    { name: 'A', amount: 5 },
    { name: 'B', amount: 6 },
    { name: 'C', stage: 'lost' },
    { name: 'D', amount: 1 },
  ];
  const { admin, staff } = await openDeals(deals, { by: 'admin' });
  const pick = async (condition, control, option) => {
    await click('combobox', control, await find('group', condition));
    await click('option', option);
  };
  await click('button', 'Filter');
  await pick('Condition 1', 'Field', 'Amount');
  await pick('Condition 1', 'Comparison', 'is empty');
  await click('button', 'Add a condition');
  await pick('Condition 2', 'Field', 'Amount');
  await pick('Condition 2', 'Comparison', 'is more than');
  await fill('Value', '2');
  await click('button', 'Any of these');
  await expectAccessible(await find('dialog', 'Filter'));
  await click('button', 'Apply');
  await eventually(rowNames).toEqual(['A', 'B', 'C']);
  expect(decodeURIComponent(address())).toContain(
    '_where={"$or":[{"amount":{"empty":true}},{"amount":{"gt":2}}]}',
  );

  await click('button', 'Group by');
  await click('menuitemradio', 'Stage');
  expect((await find('button', 'open 2')).closest('tr')).toHaveTextContent('€11.00');
  await click('button', 'open 2');
  await eventually(rowNames).toEqual(['C']);

  await click('button', 'Saved views');
  await fill('Name this view', 'Worth a call');
  await click('checkbox', 'Share with the team');
  await click('button', 'Save');
  await find('link', 'Worth a call');
  await staff.open('apps/desk/deals');
  await click('button', 'Saved views');
  expect(await find('link', 'Worth a call')).toHaveAttribute('href', expect.stringContaining('_by=stage'));
  expect([...all('button', /Delete the view/), ...all('link', 'Thin')]).toEqual([]);
  await callCore(admin, 'shared-views', { list: 'desk/deals', name: 'Just shared', search: '', columns: {} });
  await find('link', 'Just shared');
});

it('keeps the order, the pins and the widths of columns in the account', async () => {
  const { staff } = await openDeals([{ name: 'A' }]);
  const headings = () =>
    all('columnheader')
      .map((heading) => heading.ariaLabel)
      .slice(1, 4);
  for (const [column, choice] of [
    ['Amount', 'Pin'],
    ['Stage', 'Move left'],
    ['Name', 'Wider'],
  ]) {
    await click('button', `Arrange the column ${column}`);
    await click('menuitem', choice);
  }
  await eventually(
    async () => (await callCore(staff, 'list-preferences?id=desk/deals')).reply.layout.widths,
  ).toEqual({ name: 960 });
  await staff.open('apps/desk/deals');
  await eventually(headings).toEqual(['Amount', 'Stage', 'Name']);
  expect(await find('columnheader', 'Amount')).toHaveClass('pinned');
});

it("adds to a record's related table and edits it there", async () => {
  const { staff, firm, stored } = await openDeals([]);
  await staff.open(`apps/desk/firms/${firm.id}`);
  await click('button', 'New deal');
  await fill('Name', 'Roof');
  await click('button', 'Add');
  await choose('Roof', 'amount');
  await press('12{Enter}');
  await stored('firm', 'amount').toEqual([[firm.id, 12]]);
});
