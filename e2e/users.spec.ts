import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  message,
  phone,
  signIn,
  userMenu,
  withSettings,
} from './support/actions';
import { expect, test } from './support/test';

const row = (page: Page, name: string) => page.getByRole('row', { name });

async function choose(page: Page, name: string, action: string) {
  await page.getByRole('button', { name: `Actions for ${name}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('an admin invites someone by a copied link, and they join with their roles', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await signIn(page);
  await mainMenu(page).getByRole('link', { name: 'Users' }).click();
  await page.getByRole('link', { name: 'Invite someone' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Bo Lind');
  await dialog.getByLabel('Email').fill('staff@example.com');
  await dialog.getByRole('button', { name: 'Staff' }).click();
  await dialog.getByRole('button', { name: 'Invite' }).click();
  await expect(dialog.getByText('The email is already in use')).toBeVisible();
  await dialog.getByLabel('Email').fill('bo@example.com');
  await dialog.getByRole('button', { name: 'Invite' }).click();
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(row(page, 'Bo Lind')).toContainText('Invited');

  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.getByLabel('Password', { exact: true }).fill('sesame');
  await page.getByLabel('Confirm password').fill('sesame');
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(userMenu(page)).toHaveText(/Bo LindUser, Staff/);
  await expect(mainMenu(page).getByRole('link', { name: 'Users' })).toHaveCount(0);
});

test('an admin disables with Undo, resets a password, sets roles, and cannot step down alone', async ({
  page,
}) => {
  await signIn(page);
  await page.goto('apps/users');
  await choose(page, 'Çağrı Işık', 'Disable');
  await expect(row(page, 'Çağrı Işık')).toContainText('Disabled');
  await message(page, 'can no longer sign in').getByRole('button', { name: 'Undo' }).click();
  await expect(row(page, 'Çağrı Işık')).toContainText('Active');
  await choose(page, 'Çağrı Işık', 'Reset password');
  await expect(page.getByLabel('One-time link')).toHaveValue(/\/account\/reset#\w+$/);
  await page.keyboard.press('Escape');

  const dialog = page.getByRole('dialog');
  await choose(page, 'Amara Okafor', 'Edit name and roles');
  for (const name of ['Developer', 'Admin', 'Save']) await dialog.getByRole('button', { name }).click();
  await expect(dialog.getByText('This is the last admin.')).toBeVisible();
  for (const name of ['Admin', 'Save']) await dialog.getByRole('button', { name }).click();
  await expect(userMenu(page)).toContainText('Developer, Admin');
  await expectAccessible(page);

  await page.setViewportSize(phone);
  await page.goto(withSettings('apps/users', { language: 'ar', theme: { main: 'defaultDark' } }));
  await expect(page.getByText('staff@example.com')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
