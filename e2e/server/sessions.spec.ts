import type { Page } from '@playwright/test';
import { expectAccessible, message, moveTo, submitLogin, userMenu } from '../support/actions';
import { apiClient, signedInClient } from '../support/apiClient';
import { fewAppsConfig, test } from '../support/server';
import { expect } from '../support/test';
import { titleField } from '../support/todos';

const TODOS = 'apps/todo/all';

const tokenOf = (page: Page) => page.evaluate(() => localStorage.getItem('dashloom:access_token')!);
const statusOf = async (url: string, token: string) =>
  (await apiClient(url, token).get('todo-app/todos')).status;

async function enter(page: Page, url: string, name = 'staff') {
  await page.goto(url + TODOS);
  await expect(page.getByLabel('Username or email')).toBeVisible();
  await expect(page.getByRole('tab')).toHaveCount(0);
  await submitLogin(page, name);
  await expect(userMenu(page)).toBeVisible();
}

async function choose(page: Page, item: string) {
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test.use({ served: fewAppsConfig, expectedErrors: /status of (401|503)/ });

test('a user ends their other sessions, locks this one, and signs out', async ({
  page,
  context,
  startServer,
}) => {
  const { url } = await startServer(['--demo']);
  const [first, second] = [await signedInClient(url, 'staff'), await signedInClient(url, 'staff')];
  await enter(page, url);
  const otherTab = await context.newPage();
  await otherTab.goto(url + TODOS);
  await otherTab.getByRole('link', { name: 'New to-do' }).click();
  await titleField(otherTab).fill('Half a thought');

  await choose(page, 'Sessions');
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveText([/Chrome on .*This browser/, /127\.0\.0\.1/, /127\.0\.0\.1/]);
  await expectAccessible(page);
  await rows.nth(1).getByRole('button', { name: 'End' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'End' }).click();
  await expect(rows).toHaveCount(2);
  expect([await statusOf(url, first.token!), await statusOf(url, second.token!)]).toEqual([200, 401]);
  await page.getByRole('button', { name: 'End all other sessions' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'End' }).click();
  await expect(rows).toHaveCount(1);
  expect(await statusOf(url, first.token!)).toBe(401);

  const beforeLock = await tokenOf(page);
  await choose(page, 'Lock');
  for (const tab of [page, otherTab])
    await expect(tab.getByRole('heading')).toHaveText('Your session is locked');
  await expect.poll(() => statusOf(url, beforeLock)).toBe(401);
  expect(await tokenOf(page)).toBeNull();
  await page.getByLabel('Password', { exact: true }).fill('staff');
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(rows).toHaveCount(1);
  await expect(titleField(otherTab)).toHaveValue('Half a thought');

  const beforeSignOut = await tokenOf(page);
  await choose(page, 'Logout');
  await expect(otherTab).toHaveURL(/\/login$/);
  await expect.poll(() => statusOf(url, beforeSignOut)).toBe(401);
});

test('a session waits for a server that is away, and ends in plain words', async ({ page, startServer }) => {
  const { url } = await startServer(['--demo']);
  await enter(page, url);
  const own = apiClient(url, await tokenOf(page));
  await own.post('auth/user/update', { user: { data: { settings: { direction: 'rtl' } } } });
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.route('**/api/auth/access-token', (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Cannot reach the server');
  await expect(page.getByRole('button')).toHaveText(['Retry', 'Sign out']);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(userMenu(page)).toBeVisible();
  await expect(page).toHaveURL(url + TODOS);
  await expect(page.getByText(/JWT/)).toHaveCount(0);

  await moveTo(page, '/pages/profile');
  await page.route('**/api/auth/user/update', (route) => route.fulfill({ status: 503 }));
  await page.getByRole('button', { name: 'Change name' }).click();
  await page.getByLabel('Display name').fill('Not saved');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The server cannot reach its database')).toBeVisible();
  await expect(page.getByLabel('Display name')).toHaveValue('Not saved');
  await expect(page.locator('header')).toContainText('Çağrı Işık');

  await (await signedInClient(url, 'staff')).post('auth/sessions/end-others');
  await expect(message(page, 'You have been signed out.')).toBeVisible();
  await expect(page).toHaveURL(/\/login$/);
});
