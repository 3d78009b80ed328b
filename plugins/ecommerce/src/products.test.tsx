import {
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  message,
  press,
  textsOf,
} from '@dashloom/core/testing/screens';
import { fireEvent, screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { openShop } from './api/__tests__/openShop';

const PRODUCTS = 'apps/e-commerce/products';

const names = () => textsOf([...document.querySelectorAll<HTMLElement>('tbody a')]);
const undos = () => screen.queryAllByText('Undo');

it('keeps the edits of two tabs, and asks before leaving with unsaved text', async () => {
  const shop = await openShop();
  const { id, version } = await shop.save({ name: 'Mug' });
  await shop.open(`${PRODUCTS}/${id}`);
  await eventually(() => field('Name')).toHaveValue('Mug');
  const back = await find('link', 'Products', await find('main'));
  // Leaving straight after the first key, before any other task has run.
  fireEvent.input(await field('Name'), { target: { value: 'Tall mug' } });
  await Promise.resolve();
  back.click();
  await click('button', 'Keep editing');

  await shop.call('productsUpdate', { body: { id, version, sku: '00417' } });
  await click('button', 'Save', await find('main'));
  await eventually(() => shop.call('product', { query: { productId: id } })).toMatchObject({
    name: 'Tall mug',
    sku: '00417',
  });
  await eventually(() => document.querySelector('h1')).toHaveTextContent(/^Tall mug$/);
  await click('tab', 'Inventory');
  await eventually(() => field('SKU')).toHaveValue('00417');
});

it('saves a product on Enter, and shows a name that another tab gives it', async () => {
  const shop = await openShop();
  const { id } = await shop.save({ name: 'Mug' });
  await shop.open(`${PRODUCTS}/${id}?tab=inventory`);
  await fill('SKU', '00417');
  await press('{Enter}');
  await message('Product saved');
  const { version, sku } = await shop.call('product', { query: { productId: id } });
  expect(sku).toBe('00417');
  await shop.call('productsUpdate', { body: { id, version, name: 'Tall mug' } });
  await eventually(() => document.querySelector('h1')).toHaveTextContent(/^Tall mug$/);
});

it('moves to the page before when the last is emptied, and gives each delete its own Undo', async () => {
  const shop = await openShop();
  for (const name of ['Bowl', 'Jug', 'Mug', 'Towel', 'Vase']) await shop.save({ name });
  await shop.open(`${PRODUCTS}?sort=name&size=3&page=2`);
  const main = await find('main');
  for (const [index, name] of ['Towel', 'Vase'].entries()) {
    await click('checkbox', `Select “${name}”`, main);
    await click('button', 'Delete', main);
    await eventually(undos).toHaveLength(index + 1);
    // A message that is pointed at stays.
    await userEvent.hover(undos()[index]);
    await eventually(names).not.toContain(name);
  }
  await eventually(names).toEqual(['Bowl', 'Jug', 'Mug']);
  for (const left of [1, 0]) {
    await userEvent.click(undos()[0]);
    await eventually(undos).toHaveLength(left);
  }
  await screen.findByText('1–3 of 5');
  await expectAccessible(main);
});
