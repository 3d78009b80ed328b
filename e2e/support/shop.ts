import { expect, type Locator, type Page } from '@playwright/test';
import { message } from './actions';

export const button = (page: Page | Locator, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page | Locator, name: string) => page.getByRole('link', { name, exact: true });
export const field = (page: Page | Locator, name: string) => page.getByRole('textbox', { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });
export const rows = (page: Page) => page.locator('main tbody').getByRole('link');
const select = (page: Page, name: string) => page.getByRole('checkbox', { name: `Select “${name}”` }).check();

export async function fill(page: Page | Locator, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

export async function filter(page: Page, name: string, option: string) {
  await page.locator('main [aria-haspopup=menu]', { hasText: name }).click();
  await page.getByRole('menuitemradio', { name: option, exact: true }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

const picture = (color: string) => ({
  name: `${color}.svg`,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg"><circle r="99" fill="${color}"/></svg>`),
});

export async function addAProduct(page: Page) {
  await link(page, 'New product').click();
  await tab(page, 'Images').click();
  await page.locator('main input[type=file]').setInputFiles([picture('red'), picture('blue')]);
  await expect(page.getByRole('tabpanel').locator('img')).toHaveCount(2);
  await button(page, 'Feature Image 2').click();

  await tab(page, 'Pricing').click();
  await fill(page, { 'Price without tax': '100', 'Tax rate': '15' });
  await expect(field(page, 'Price with tax')).toHaveValue('115.00');
  await fill(page, { 'Price with tax': '99.48' });
  await expect(field(page, 'Price without tax')).toHaveValue('86.50');
  await fill(page, { 'Tax rate': '20' });
  await expect(field(page, 'Price without tax')).toHaveValue('82.90');
  await expect(field(page, 'Price with tax')).toHaveValue('99.48');

  await tab(page, 'Variants').click();
  for (const [index, Size] of ['XS', 'S', 'M'].entries()) {
    await button(page, 'Add a variant').click();
    await fill(page.getByRole('group', { name: `Variant ${index + 1}` }), { Size, Quantity: '2' });
  }
  await button(page, 'Remove Variant 1').click();

  // The name is missing, so saving opens its tab.
  await button(page, 'Save').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription('This field is required');
  await fill(page, { Name: 'Işık jug', Categories: 'Kitchen' });
  await button(page, 'Save').click();
  await expect(page).toHaveURL(/\/isik-jug\b/);
  await page.reload();
  await tab(page, 'Images').click();
  await expect(button(page, 'Feature Image 2')).toHaveAttribute('aria-pressed', 'true');
  await tab(page, 'Variants').click();
  await expect(field(page, 'Size').first()).toHaveValue('S');
  await link(page.getByRole('main'), 'Products').click();
  await expect(page.getByRole('row', { name: 'Işık jug' })).toContainText(
    /2 variants.*\$99\.48\s*4\s*Low stock/,
  );
}

export async function tidyTheCatalogue(page: Page) {
  await select(page, 'Bud vase');
  await filter(page, 'Stock', 'Out of stock');
  await expect(rows(page)).toHaveText(['Brass reading lamp', 'Espresso cup']);
  await select(page, 'Espresso cup');
  await button(page, 'Activate').click();
  await expect(page.getByRole('row', { name: 'Espresso cup' })).toContainText('Active');
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveText(['Brass reading lamp']);
  await message(page, '1 product deleted').getByRole('button', { name: 'Undo' }).click();
  await expect(rows(page)).toHaveCount(2);
}
