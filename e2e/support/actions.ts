import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const phone = { width: 390, height: 844 };

export const userMenu = (page: Page) => page.getByRole('button', { name: /^User menu/ });
export const mainMenu = (page: Page) => page.getByRole('navigation', { name: 'Main menu' });
export const message = (page: Page, text: string | RegExp) =>
  page.getByRole('alert').filter({ hasText: text });

/** An address that opens with these settings. */
export const withSettings = (address: string, settings: object) =>
  `${address}?defaultSettings=${encodeURIComponent(JSON.stringify(settings))}`;

/** Fills in and sends the sign-in form that is on screen. */
export async function submitLogin(page: Page, name: string, password = name) {
  await page.getByLabel('Username or email').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
}

export async function signIn(page: Page, name = 'admin', password = name) {
  await page.goto('login');
  await submitLogin(page, name, password);
  await expect(userMenu(page)).toHaveAccessibleName(/: (?!Guest)/);
}

export async function signOut(page: Page) {
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(userMenu(page)).toHaveAccessibleName('User menu: Guest');
}

/** Fails on anything that axe-core finds, whatever its impact. */
export async function expectAccessible(page: Page) {
  // Legacy mode saves a second page for each check, and loses only frames of other origins, of which we have none.
  // Menus and tooltips are rendered at the end of the body, outside every landmark.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .disableRules('region')
    .analyze();
  expect(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join('\n')}`,
    ),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    page.evaluate(() =>
      Math.max(
        ...[document.documentElement, document.querySelector('main')!].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      ),
    );
  await expect.poll(overflow).toBe(0);
}
