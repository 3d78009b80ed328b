import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, phone } from './support/actions';
import { expect, test } from './support/test';
import { withOptions, withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const firstRow = (page: Page) => page.getByRole('row').nth(1);
const range = (page: Page) => page.getByRole('status').filter({ hasText: ' of ' });

test('rows become cards on a phone, and can still be sorted and selected', async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto('apps/workshop/items');
  await page.getByRole('button', { name: 'Sort' }).click();
  await page.getByRole('menuitemradio', { name: 'Quantity, descending' }).click();
  await expect(page.getByRole('list', { name: 'Items' }).getByRole('listitem').first()).toHaveText(
    'Gadget 26Quantity26',
  );
  await page.getByRole('checkbox', { name: 'Select “Gadget 26”' }).check();
  await expect(page.getByRole('button', { name: 'Remove' })).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ config: withOptions });
  test('a list of 100,000 records pages, sorts and searches, showing one page at a time', async ({
    page,
  }) => {
    await page.goto('apps/workshop/items');
    await expect(range(page)).toHaveText('1–25 of 100,000', { timeout: 60_000 });
    await page.getByRole('button', { name: 'Last page' }).click();
    await expect(firstRow(page)).toContainText('Gadget 99976');
    await page.getByRole('button', { name: 'Name' }).click();
    await page.getByRole('searchbox').fill('9999');
    await expect(range(page)).toHaveText('1–19 of 19');
    await expect(firstRow(page)).toContainText('Gadget 9999');
    await expect(page.getByRole('row')).toHaveCount(20);
  });
});
