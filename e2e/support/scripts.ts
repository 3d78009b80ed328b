import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { mainMenu } from './actions';

/** In bytes, gzipped. */
export const budgets = { entry: 215_000, login: 250_000, dashboard: 550_000 };

export const weightOf = (scripts: string[]) =>
  scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);

const download = (page: Page, addresses: string[]) =>
  Promise.all(addresses.map(async (address) => (await page.request.get(address)).text()));

/** The entry script and its static imports. */
export async function entryScripts(page: Page, site: string) {
  const [html = ''] = await download(page, [site]);
  const files = html.match(/(?<=(?:src|href)="\/)assets\/[^"]+\.js(?=")/g) ?? [];
  return download(
    page,
    files.map((file) => site + file),
  );
}

/** Every script that the page has asked for, once it has stopped asking. */
async function scriptsOf(page: Page, address: string, isShown: () => Promise<unknown>) {
  const addresses = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && addresses.add(request.url()));
  await page.goto(address);
  await isShown();
  await page.waitForLoadState('networkidle');
  return download(page, [...addresses]);
}

export const loginScripts = (page: Page, site: string) =>
  scriptsOf(page, `${site}login`, () => page.getByLabel('Username or email').waitFor());

/** With the map, which loads when it is scrolled to. */
export const dashboardScripts = (page: Page, site: string) =>
  scriptsOf(page, `${site}apps/dashboards/analytics`, async () => {
    // The badges are the last to come, and bring their plugins' handlers.
    for (const app of ['Mail', 'Chat', 'To-Do'])
      await expect(mainMenu(page).getByRole('link', { name: app })).toContainText(/\d/);
    const drawings = page.getByRole('img').locator('svg:has(path)');
    await expect(drawings).toHaveCount(7);
    await page.getByRole('region', { name: 'Visits by country' }).scrollIntoViewIfNeeded();
    await expect(drawings).toHaveCount(8);
  });
