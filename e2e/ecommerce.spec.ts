import {
  changeSettings,
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { otherAppsConfig, test as serverTest } from './support/server';
import { addAProduct, button, field, fill, link, rows, tab, tidyTheCatalogue } from './support/shop';
import { expect, test } from './support/test';
import { exportAs, importFile } from './support/transfer';

const SHOP = 'apps/e-commerce';

test('a guest adds a product', { tag: '@journey' }, async ({ page }) => {
  await page.goto(SHOP);
  await addAProduct(page);
});

test('an order shows its addresses on a map', async ({ page }) => {
  await page.goto(`${SHOP}/orders/1071`);
  await expect(page.getByRole('img', { name: 'Map of the addresses' })).toContainText('Invoice address');
  await expectAccessible(page);
});

serverTest(
  'on the server it tidies the catalogue and prints a long invoice whole, in black from a dark theme',
  async ({ page, startServer }) => {
    const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
    await page.goto(url + SHOP);
    await submitLogin(page, 'staff');
    await tidyTheCatalogue(page);

    const staff = await signedInClient(url, 'staff');
    const place = { address: '1 Mill Lane' };
    const { body: order } = await staff.post('e-commerce-app/order/new', {
      customer: { firstName: 'Ada', invoiceAddress: place, shippingAddress: place },
      products: Array.from({ length: 60 }, () => ({ id: '1', quantity: 1 })),
    });
    await page.emulateMedia({ media: 'print' });
    await page.goto(
      withSettings(`${url}${SHOP}/orders/${order.id}/invoice`, { theme: { main: 'defaultDark' } }),
    );
    const invoice = page.getByRole('article');
    await expect(invoice.getByText('$1,320.00')).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(invoice.locator('tbody tr', { hasText: order.products[0].name })).toHaveCount(60);
    expect(await page.locator('body').innerText()).toBe(await invoice.innerText());
    const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type\s*\/Page\b/g)!;
    // An A4 page has 1,001 px between its margins.
    expect(pages.length).toBeGreaterThanOrEqual(Math.max(3, (await invoice.boundingBox())!.height / 1001));
  },
);

test('the list of products fits a tablet in Turkish', async ({ page }) => {
  await page.goto(`${SHOP}/products`);
  await expect(rows(page)).toHaveCount(18);

  await page.setViewportSize({ width: 820, height: 1000 });
  await changeSettings(page, { language: 'tr' });
  const table = page.getByRole('table', { name: 'Ürünler' });
  await expect.poll(() => table.evaluate((it) => it.scrollWidth - it.parentElement!.clientWidth)).toBe(0);
});

test('the widgets follow the navbar, and link to the orders that they count', async ({ page }) => {
  await page.goto('apps/dashboards/project');
  const revenue = page.getByRole('region', { name: 'Revenue' });
  const orders = revenue.getByRole('link');
  await orders.scrollIntoViewIfNeeded();
  const chartWidth = async () => (await revenue.locator('[aria-hidden]').first().boundingBox())!.width;
  const unfolded = await chartWidth();
  await page.getByRole('button', { name: /^Fold/ }).click();
  await expect.poll(chartWidth).toBeGreaterThan(unfolded);
  await expectNoSidewaysScroll(page);

  const count = parseInt(await orders.innerText());
  await orders.click();
  await expect(page.getByText(`1–25 of ${count}`)).toBeVisible();
  await page.locator('main [aria-haspopup=dialog]', { hasText: 'Date' }).click();
  await page.getByLabel('From', { exact: true }).fill('2999-01-01');
  await button(page, 'Apply').click();
  await expect(page.getByText('No results.')).toBeVisible();

  await page.goBack();
  await page.goBack();
  const leader = page.getByRole('region', { name: 'Best sellers' }).getByRole('link').first();
  const name = await leader.innerText();
  await leader.click();
  await expect(button(page, `Product: ${name}`)).toBeVisible();
  await rows(page).first().click();
  await link(page.getByRole('main'), 'Orders').click();
  await expect(button(page, `Product: ${name}`)).toBeVisible();
});

test('in Arabic on a phone, prices take Arabic digits and a phone number keeps its order', async ({
  page,
}) => {
  await page.setViewportSize(phone);
  await page.goto(`${withSettings(`${SHOP}/products/1`, { language: 'ar' })}&tab=pricing`);
  await fill(page, { 'السعر دون الضريبة': '١٢٫٥' });
  await expect(field(page, 'السعر مع الضريبة')).toHaveValue(/^(13.75|١٣٫٧٥)$/);
  await button(page, 'حفظ').click();
  await expect(message(page, 'تم حفظ المنتج')).toBeVisible();
  await expectAccessible(page);
  await page.goto(withSettings(`${SHOP}/orders/1072`, { language: 'ar' }));
  await expect(link(page, '+90 532 123 45 67')).toHaveCSS('direction', 'ltr');
  await expect(link(page, 'defne.isik@example.com')).toHaveCSS('direction', 'ltr');
  expect(await page.getByRole('cell').first().textContent()).toMatch(/US\$\u200e$/);
  await expectNoSidewaysScroll(page);
});

test("Shopify's file imports with its images as links, and an export follows the search", async ({
  page,
}) => {
  const ownFile = [
    'Handle,Title,Image Src',
    'linen-shirt,Linen Shirt,',
    'vase,Clay Vase,',
    ...[1, 2, 3].map((number) => `linen-shirt,,https://example.com/${number}.jpg`),
  ];
  await page.goto(`${SHOP}/products?q=shirt`);
  await importFile(page, { name: 'products.csv', bytes: ownFile.join('\n') }, 2);
  await expect(rows(page)).toHaveText(['Linen Shirt']);
  const exported = (await exportAs(page, 'CSV')).bytes.toString();
  expect(exported).toContain('Linen Shirt');
  expect(exported).not.toContain('Clay Vase');
  await rows(page).click();
  await tab(page, 'Images').click();
  await expect(link(page, 'Link to example.com')).toHaveCount(3);
});
