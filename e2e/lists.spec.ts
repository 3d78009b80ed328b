import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, message, phone } from './support/actions';
import { repository } from './support/cli';
import { expect, test } from './support/test';
import { withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const firstRow = (page: Page) => page.getByRole('row').nth(1);
const range = (page: Page) => page.getByRole('status').filter({ hasText: ' of ' });

async function chooseKind(page: Page, kind: string) {
  await page.getByRole('button', { name: /^Kind/ }).click();
  await page.getByRole('menuitemradio', { name: kind }).click();
}

test('search, filter, order and page live in the address', async ({ page }) => {
  await page.goto('apps/workshop/items?size=10');
  await page.getByRole('searchbox').pressSequentially('gadget');
  await chooseKind(page, 'Parts');
  await page.getByRole('button', { name: 'Name' }).click();
  await expect(page.getByRole('columnheader', { name: 'Name' })).toHaveAttribute('aria-sort', 'ascending');
  await page.getByRole('button', { name: 'Name' }).click();
  await expect(firstRow(page)).toContainText('Gadget 26');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page).toHaveURL(/\?size=10&q=gadget&kind=part&sort=-name&page=2$/);
  await page.reload();
  await expect(range(page)).toHaveText('11–13 of 13');
  await expect(firstRow(page)).toContainText('Gadget 6');
  await expect(page.getByRole('searchbox')).toHaveValue('gadget');
  await page.getByRole('button', { name: 'Rows per page: 10' }).click();
  await page.getByRole('menuitemradio', { name: '50' }).click();
  await expect(range(page)).toHaveText('1–13 of 13');
  await expect(page).toHaveURL(/\?size=50&q=gadget&kind=part&sort=-name$/);

  await page.getByRole('searchbox').fill('nothing');
  await page.getByRole('button', { name: 'Clear search and filters' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('nothing');
});

test('junk in the address gives the first or last page, or an error with a way out', async ({ page }) => {
  await page.goto('apps/workshop/items?page=-1&size=abc');
  await expect(range(page)).toHaveText('1–25 of 26');
  await page.goto('apps/workshop/items?page=99');
  await expect(range(page)).toHaveText('26–26 of 26');
  await page.goto('apps/workshop/items?sort=colour');
  await expect(page.getByRole('alert')).toContainText('"colour" is not a field');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(range(page)).toHaveText('1–25 of 26');
});

test('emptying the last page moves to the one before, and Undo brings the row back', async ({ page }) => {
  await page.goto('apps/workshop/items?page=2');
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(range(page)).toHaveText('1–25 of 25');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(range(page)).toHaveText('1–25 of 26');
});

test('a bulk action never touches rows that a filter has hidden', async ({ page }) => {
  await page.goto('apps/workshop/items');
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await page.getByRole('searchbox').fill('25');
  await expect(range(page)).toHaveText('1–1 of 1');
  await page.getByRole('checkbox', { name: 'Select “Gadget 25”' }).check();
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(message(page, 'Removed')).toHaveText('Removed 25Undo');
  await page.getByRole('searchbox').clear();
  await expect(range(page)).toHaveText('1–25 of 25');
});

test('chosen columns and saved views are kept', async ({ page }) => {
  const toggleKind = async () => {
    await page.getByRole('button', { name: 'Columns' }).click();
    await page.getByRole('menuitemcheckbox', { name: 'Kind' }).click();
    await page.keyboard.press('Escape');
  };
  const headings = page.getByRole('columnheader');
  await page.goto('apps/workshop/items?kind=part');
  await toggleKind();
  await page.getByRole('button', { name: 'Saved views' }).click();
  await page.getByLabel('Name this view').fill('Parts only');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Name this view')).toHaveValue('');

  await page.goto('apps/workshop/items');
  await expect(headings).toHaveText(['Selection', 'Name', 'Quantity', 'Kind']);
  await toggleKind();
  await expect(headings).toHaveCount(3);
  await page.getByRole('button', { name: 'Saved views' }).click();
  await page.getByRole('button', { name: 'Delete the view “Parts only”' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Saved views' }).click();
  await page.getByRole('link', { name: 'Parts only' }).click();
  await expect(range(page)).toHaveText('1–13 of 13');
  await expect(headings).toHaveCount(4);
});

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
  test.use({
    config: {
      plugins: { workshop: { from: `${repository}e2e/fixtures/workshop`, options: { rows: 100_000 } } },
    },
  });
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
