import { expect, type Page } from '@playwright/test';
import { expectBriefMessage, userMenu } from '../../support/actions';

export const GUARDED = 'apps/todo/all?a=1#part';

export const shortcuts = (page: Page) => page.getByRole('group', { name: 'Shortcuts' }).getByRole('link');

/** Shows the footer, and removes the only shortcut. */
export async function changeChoices(page: Page, provider: string, backend: string) {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Show the footer' }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Choose shortcuts' }).click();
  const saved = backend === 'mirage' ? `User data saved to ${provider}` : 'Your change is saved.';
  await expectBriefMessage(page, saved, async () => {
    await page.getByRole('button', { name: 'Shortcut to To-Do' }).click();
    await page.keyboard.press('Escape');
  });
}

/** Loads the app again. Only the demo says with which provider. */
export const restoreSession = (page: Page, provider: string, backend: string, load = () => page.reload()) =>
  backend === 'mirage' ? expectBriefMessage(page, `Logged in with ${provider}`, load) : load();

export async function expectChoices(page: Page, areChanged: boolean) {
  await expect(page.getByRole('button', { name: 'Choose shortcuts' })).toBeVisible();
  await expect(shortcuts(page)).toHaveCount(areChanged ? 0 : 1);
  await expect(page.getByRole('contentinfo')).toHaveCount(areChanged ? 1 : 0);
}

export async function logOut(page: Page) {
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
}

export const expireAccessToken = (page: Page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith('dashloom:oidc.user'))!;
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)!), expires_at: 1 }));
  });
