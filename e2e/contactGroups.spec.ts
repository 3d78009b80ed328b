import type { Page } from '@playwright/test';
import { expectAccessible, message } from './support/actions';
import { button, field, fill, link, names } from './support/contacts';
import { expect, test } from './support/test';

async function fillAGroup(page: Page) {
  await button(page, 'New group').click();
  await field(page, 'Group name').fill('Fair');
  await page.keyboard.press('Enter');
  await expect(page.getByText('This group is empty')).toBeVisible();
  await button(page, 'Members').click();
  for (const name of [/^Çağla/, /^Adaeze/])
    await page.getByRole('dialog').getByRole('checkbox', { name }).click();
  await button(page, 'Done').click();
  await button(page, 'Group actions').click();
  await page.getByRole('menuitem', { name: 'Rename the group' }).click();
  await field(page, 'Group name').fill('Spring fair');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spring fair');
  await expect(names(page)).toHaveText(['Adaeze Nwosu', 'Çağla Işık']);
}

async function workInBulk(page: Page) {
  const bulk = (name: string) =>
    page.getByRole('group', { name: 'Actions for the selection' }).getByRole('button', { name });
  const undo = (text: string) => message(page, text).getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await bulk('Add a star').click();
  await expect(link(page, 'Starred 5')).toBeVisible();
  await bulk('Remove the star').click();
  await expect(link(page, 'Starred 3')).toBeVisible();
  await undo('2 contacts changed');
  await bulk('Groups').click();
  await page.getByRole('menuitemcheckbox', { name: 'Friends' }).click();
  await page.keyboard.press('Escape');
  await expect(link(page, 'Friends 7')).toBeVisible();
  await bulk('Delete').click();
  await expect(link(page, 'All contacts 22')).toBeVisible();
  await undo('2 contacts deleted');
  await expect(names(page)).toHaveCount(2);
  await expectAccessible(page);

  await button(page, 'Group actions').click();
  await page.getByRole('menuitem', { name: 'Delete the group' }).click();
  await undo('Group deleted');
  await expect(link(page, 'Spring fair 2')).toBeVisible();
  await link(page, 'Cem Yalçın').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(link(page, 'All contacts 23')).toBeVisible();
  await page.reload();
  for (const name of ['All contacts 23', 'Starred 5', 'Spring fair 2'])
    await expect(link(page, name)).toBeVisible();
}

test('a group is filled, and its contacts are changed in bulk', async ({ page }) => {
  await page.goto('apps/contacts/all/new');
  await fill(page, { 'First name': 'Çağla', 'Last name': 'Işık' });
  await button(page, 'Add').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Çağla Işık');
  await page.keyboard.press('Escape');
  await fillAGroup(page);
  await workInBulk(page);
});
