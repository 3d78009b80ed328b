import {
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  mainMenu,
  message,
  textsOf,
} from '@dashloom/core/testing/screens';
import { screen } from '@testing-library/dom';
import { expect, it } from 'vitest';
import { openShop } from './api/__tests__/openShop';
import { blankVariant } from './api/catalogue';

const SHOP = 'apps/e-commerce';

const article = () => document.querySelector('article');

async function fillAll(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await fill(label, value);
}

/** Two are all there is of the size. */
async function orderTwoJugs() {
  const main = await find('main');
  await click('link', 'New order', main);
  await fill(await find('combobox', 'Add a product', main), 'isik');
  await click('option', /^Işık jug/);
  await click('combobox', /^Size/, main);
  await click('option', 'M');
  await fillAll({ Quantity: '2', Discount: '8.96', 'First name': 'Ada' });
  await click('button', 'Place order', main);
  return main;
}

it('places an order, pays, ships and refunds it on its invoice, and refuses a second with no stock', async () => {
  const shop = await openShop();
  const variants = ['S', 'M'].map((size) => ({
    ...blankVariant,
    id: size,
    optionValues: [size],
    quantity: 2,
    priceTaxExcl: 82.9,
  }));
  await shop.save({ name: 'Işık jug', priceTaxIncl: 99.48, taxRate: 20, optionNames: ['Size'], variants });
  await shop.open(`${SHOP}/orders`);
  const main = await orderTwoJugs();
  for (const [opener, values, submit] of [
    ['Record a payment', { Method: 'Cash' }, 'Save'],
    ['Add a shipment', { 'Tracking number': 'PK42' }, 'Save'],
    ['Record a refund', { Amount: '40' }, 'Record refund'],
  ] as const) {
    await click('button', opener, main);
    const dialog = await find('dialog');
    await fillAll(values);
    await click('button', submit, dialog);
    await eventually(() => dialog).not.toBeInTheDocument();
  }
  await eventually(() => find('region', 'Shipping', main)).toHaveTextContent('PK42');
  await click('link', 'Invoice', main);
  await eventually(article).toHaveTextContent(
    /Payment accepted.*Cash.*-\$40\.00.*Tax \(20%\)\$33\.16.*Discount-\$8\.96.*Total\$190\.00/,
  );

  await click('link', 'Orders', await mainMenu());
  await orderTwoJugs();
  await eventually(() => field('Quantity')).toHaveAccessibleDescription('Not enough in stock: 0 left');
  await expectAccessible(main);
});

it('finds an order by its status, and accepts its payment', async () => {
  await (await openShop({ samples: true })).open(`${SHOP}/orders?size=5`);
  const main = await find('main');
  await eventually(() => main.querySelector('tbody a')).toBeInTheDocument();
  [...main.querySelectorAll<HTMLElement>('[aria-haspopup=menu]')]
    .find(({ textContent }) => textContent.includes('Status'))!
    .click();
  await click('menuitemradio', 'Awaiting bank wire payment', await find('menu'));
  await eventually(() => textsOf([...main.querySelectorAll<HTMLElement>('tbody a')])).toEqual(['1071']);
  await click('link', '1071', main);
  await click('button', 'Change status', main);
  const menu = await find('menu');
  expect(textsOf(all('menuitem', undefined, menu))).toEqual([
    'Payment accepted',
    'Payment error',
    'Canceled',
  ]);
  await click('menuitem', 'Payment accepted', menu);
  await click('button', 'Change status', await find('alertdialog'));
  await message('Status changed');
  const history = await find('region', 'Status history', main);
  await eventually(() => textsOf(all('listitem', undefined, history))).toEqual([
    expect.stringMatching(/^Payment accepted/),
    expect.stringMatching(/^Awaiting bank wire/),
  ]);
  await click('link', 'Invoice', main);
  expect(await find('article', 'Invoice 1071', main)).toHaveTextContent('Payment accepted');
  await click('link', 'Back to the order', main);
  await find('region', 'Status history', main);
});

it('leads from a product that does not exist to the list, and starts a new one at its name', async () => {
  await (await openShop()).open(`${SHOP}/products/unknown`);
  await screen.findByText('It does not exist, or it has been deleted.');
  const main = await find('main');
  await click('link', 'Products', main);
  await click('link', 'New product', main);
  await eventually(() => field('Name')).toHaveFocus();
});
