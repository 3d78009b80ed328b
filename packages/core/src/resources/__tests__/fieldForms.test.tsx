import path from 'node:path';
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
} from '../../testing/screens';
import { testPlugin } from '../../testing/testPlugin';

const startSales = () => testPlugin(path.resolve('e2e/fixtures/sales/plugin.json'));

/** The history beneath them has such lists too. */
const details = () => [...(document.querySelector('main dl')?.querySelectorAll('dd') ?? [])];
const values = () => textsOf(details());
const none = expect.stringContaining('None');

async function save(main: HTMLElement) {
  await click('button', 'Save', main);
  await find('link', 'Edit', main);
}

it('stores, shows and empties an address, a link, a number and a yes or no', async () => {
  await (await startSales()).admin.open('apps/sales/companies/new');
  const main = await find('main');
  const typed = { 'E-mail': 'info@example.com', Website: 'javascript:alert(1)', Founded: '1984' };
  await fill('Name', 'Işık Enerji');
  for (const [label, value] of Object.entries(typed)) await fill(label, value);
  await click('button', 'Yes', main);
  await save(main);
  await eventually(values).toEqual([...Object.values(typed), none, 'Yes', none]);
  const links = details().flatMap((value) => all('link', undefined, value));
  expect(links.map((link) => link.getAttribute('href'))).toEqual(['mailto:info@example.com']);

  await click('link', 'Edit', main);
  for (const label of Object.keys(typed)) await fill(label, '');
  await click('button', 'None', main);
  await save(main);
  await eventually(values).toEqual(Array(6).fill(none));
});

it('stores, follows and empties references, choices and dates, and brings a deleted record back', async () => {
  const { admin } = await startSales();
  await admin.fetch('/api/sales/companies', {
    method: 'POST',
    body: JSON.stringify({ name: 'Işık Enerji' }),
  });
  await admin.open('apps/sales/companies');
  const main = await find('main');
  await press('{Control>}k{/Control}');
  await fill(await find('combobox', 'Search'), 'new deal');
  await click('option', /New deal/);
  await fill('Name', 'Solar roof');
  await fill(await find('combobox', 'Company', main), 'ISIK');
  await find('option', 'Işık Enerji');
  await expectAccessible(main);
  await press('{Enter}');
  await click('combobox', /^Stage/, main);
  await click('option', 'Won');
  await fill(await find('combobox', 'Owner', main), 'cagri');
  await click('option', /Çağrı Işık/);
  const typed = {
    Amount: '1234.5',
    'Close date': '2030-03-01',
    'Next call': '2030-02-01T09:30',
    Tags: 'energy',
    Notes: 'South side',
  };
  for (const [label, value] of Object.entries(typed)) await fill(label, value);
  (await field('Urgent')).click();
  await save(main);
  await eventually(values).toEqual([
    'Işık Enerji',
    '€1,234.50',
    'Won',
    expect.stringContaining('Çağrı Işık'),
    'Mar 1, 2030',
    none,
    'Yes',
    expect.stringMatching(/Feb 1, 2030, 9:30\sAM/),
    'energy',
    'South side',
  ]);
  await expectAccessible(main);

  await click('link', undefined, details()[0]);
  await click('link', /^Deals ?1$/, main);
  await find('button', 'Company: Işık Enerji', main);
  await click('link', 'Solar roof', main);
  await click('link', 'Edit', main);
  for (const label of ['Company', 'Owner', 'Close date']) await fill(label, '');
  await save(main);
  await eventually(() => values().slice(0, 5)).toEqual([none, '€1,234.50', 'Won', none, none]);

  await click('button', 'Delete', main);
  await click('button', 'Undo', await heldMessage('1 record deleted'));
  await click('button', 'Clear search and filters', main);
  await find('link', 'Solar roof', main);
});
