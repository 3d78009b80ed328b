import { testPlugin } from '@dashloom/core/testing';
import { click, eventually, fill, find } from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';

const manifest = new URL('../plugin.json', import.meta.url);

async function choose(field: string, option: string) {
  await click('combobox', field);
  await click('option', option);
}

it('builds a widget on a new dashboard, names it when arranging, and brings it back after its removal', async () => {
  const { admin } = await testPlugin(manifest);
  await admin.open('my-dashboards');
  await click('button', 'New dashboard');
  await fill(await find('textbox', 'Name'), 'Support');
  await click('button', 'Save');
  await click('button', 'Add a widget');
  await choose('Records', 'Sales desk · Tickets');
  await fill(await find('textbox', 'Title'), 'All tickets');
  await click('button', 'Save');
  expect(await find('link', 'All tickets: 4')).toHaveAttribute('href', '/apps/sales-desk/tickets');

  await click('button', 'Arrange widgets');
  await click('button', 'Width of All tickets: 25%');
  await click('menuitemradio', '50%');
  await click('button', 'Save');
  await click('button', 'Options for All tickets');
  await click('menuitem', 'Remove');
  await eventually(() => document.querySelector('main')).toHaveTextContent('No widgets here');
  await click('button', 'Undo');
  await find('link', 'All tickets: 4');
  await click('button', 'Arrange widgets');
  expect(await find('button', 'Width of All tickets: 50%')).toBeVisible();
});
