import { testPlugin } from '@dashloom/core/testing';
import { click, eventually, fill, find } from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';

const details = () => document.querySelector('main [data-details]');

it('makes a line from its deal, whose total follows', async () => {
  const { guest } = await testPlugin(new URL('../plugin.json', import.meta.url));
  await guest.open('apps/sales-desk/deals');
  await click('link', 'Support renewal');
  await eventually(details).toHaveTextContent('Total€2,400.00');
  await click('button', 'New line');
  await click('combobox', 'Item');
  await click('option', 'Training day');
  await fill(await find('textbox', 'Quantity'), '2');
  await click('button', 'Add');
  await eventually(details).toHaveTextContent('Total€4,180.00');
  expect(await find('link', 'Training day')).toBeVisible();
  expect(details()).not.toHaveTextContent('Margin');
});
