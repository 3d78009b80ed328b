import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  phone,
  signIn,
  submitLogin,
  userMenu,
  withSettings,
} from './support/actions';
import { expect, test } from './support/test';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const examplesInMenu = (page: Page) => mainMenu(page).getByRole('link', { name: /role example$/ });

test.describe('the error pages', () => {
  test('an unknown address ends on the 404 page, which names it and leads home', async ({ page }) => {
    await page.goto('no/such/ürün');
    await expect(page).toHaveURL('pages/errors/error-404');
    await expect(heading(page)).toHaveText('Page not found');
    await expect(page.getByRole('code')).toHaveText('/no/such/ürün');
    await expect(page.getByRole('button', { name: 'Go back' })).toBeHidden();
    await page.getByRole('link', { name: 'Go to the home page' }).click();
    await expect(heading(page)).toHaveText('Analytics');
  });

  test('the 404 page finds the pages that the visitor may open', async ({ page }) => {
    await page.goto('pages/errors/error-404');
    const search = page.getByRole('searchbox', { name: 'Find a page' });
    await search.fill('admin role');
    await expect(page.getByRole('search').getByRole('status')).toHaveText(
      'No page in your menu has that name.',
    );
    await search.fill('EXAMPLE role');
    await expect(page.getByRole('navigation', { name: 'Matching pages' }).getByRole('link')).toHaveText([
      /^Guest role example/,
    ]);
    await search.press('Enter');
    await expect(page).toHaveURL('auth/guest-role-example');
  });

  test('the 500 page opens from the menu and leads back', async ({ page }) => {
    await signIn(page);
    await expect(heading(page)).toHaveText('Analytics');
    await mainMenu(page).getByRole('button', { name: 'Errors' }).click();
    await mainMenu(page).getByRole('link', { name: '500 Server error' }).click();
    await expect(heading(page)).toHaveText('Something went wrong on our side');
    await page.getByRole('button', { name: 'Go back' }).click();
    await expect(heading(page)).toHaveText('Analytics');
  });
});

test.describe('the role examples', () => {
  const visitors = [
    { account: undefined, opens: ['Guest'], elsewhere: 'login' },
    { account: 'staff', opens: ['Staff'], elsewhere: 'apps/dashboards/analytics' },
    { account: 'admin', opens: ['Admin', 'Staff'], elsewhere: 'apps/dashboards/analytics' },
  ];
  for (const { account, opens, elsewhere } of visitors) {
    test(`${account ?? 'a guest'} may open only: ${opens.join(', ')}`, async ({ page }) => {
      const titles = opens.map((role) => `${role} role example`);
      if (account) await signIn(page, account);
      for (const role of ['Admin', 'Staff', 'Guest']) {
        await page.goto(`auth/${role.toLowerCase()}-role-example`);
        if (!opens.includes(role)) {
          await expect(page).toHaveURL(elsewhere);
          continue;
        }
        await expect(heading(page)).toHaveText(`${role} role example`);
        await expect(examplesInMenu(page)).toHaveText(titles);
        await expect(page.getByRole('list', { name: 'Role examples' }).getByRole('link')).toHaveText(titles);
      }
    });
  }

  test('a guest is brought back after signing in, and can sign out there', async ({ page }) => {
    await page.goto('auth/staff-role-example');
    await submitLogin(page, 'staff');
    await expect(page).toHaveURL('auth/staff-role-example');
    const visitor = page.getByRole('region', { name: 'Who you are' });
    await expect(visitor.getByText('Staff', { exact: true })).toBeVisible();
    await visitor.getByRole('link', { name: 'Sign out' }).click();
    await expect(userMenu(page)).toHaveAccessibleName('User menu: Guest');
  });

  test('the guest example offers to sign in', async ({ page }) => {
    await page.goto('auth/guest-role-example');
    await page.getByRole('link', { name: 'Sign in', exact: true }).click();
    await expect(page).toHaveURL('login');
  });
});

for (const [look, settings, viewport] of [
  ['in the light theme', {}, undefined],
  ['in Arabic, dark, on a phone', { language: 'ar', theme: { main: 'defaultDark' } }, phone],
] as const) {
  test(`the pages are accessible ${look}`, async ({ page }) => {
    if (viewport) await page.setViewportSize(viewport);
    for (const address of [
      'pages/errors/error-500',
      'auth/guest-role-example',
      `${'long'.repeat(40)}/address`,
    ]) {
      await page.goto(withSettings(address, settings));
      await expect(heading(page)).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
    await page.getByRole('searchbox').fill(viewport ? 'مثال' : 'example');
    await expect(page.getByRole('search').getByRole('link')).toBeVisible();
    await expectAccessible(page);
  });
}
