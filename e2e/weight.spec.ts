import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { mainMenu } from './support/actions';
import { expect, test } from './support/test';

async function download(page: Page, addresses: string[]) {
  return Promise.all(addresses.map(async (address) => (await page.request.get(address)).text()));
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

function weigh(name: string, scripts: string[]) {
  const weight = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`${name}: ${(weight / 1000).toFixed(1)} kB gzipped, in ${scripts.length} files`);
  expect(weight).toBeGreaterThan(100_000);
  return weight;
}

test('the entry script and its static imports weigh at most 215 kB, gzipped', async ({ page }) => {
  const [html] = await download(page, ['']);
  const entry = await download(
    page,
    [...html.matchAll(/(?:src|href)="\/(assets\/[^"]+\.js)"/g)].map(([, file]) => file),
  );
  expect(entry.join()).not.toMatch(/miragejs|Mirage: |echarts|Write the release notes/);
  expect(weigh('Entry', entry)).toBeLessThanOrEqual(215_000);
});

test('the sign-in page weighs at most 250 kB gzipped, and loads neither the backend nor the layout', async ({
  page,
}) => {
  const scripts = await scriptsOf(page, 'login', () => page.getByLabel('Username or email').waitFor());
  expect(scripts.filter((script) => /Mirage: |shell\.skipToContent`\)|echarts/.test(script)).length).toBe(0);
  expect(weigh('Sign-in page', scripts)).toBeLessThanOrEqual(250_000);
});

test("the dashboard's scripts weigh at most 550 kB gzipped, and the map waits until it is near", async ({
  page,
}) => {
  const scripts = await scriptsOf(page, 'apps/dashboards/analytics', async () => {
    // The badges are the last to come, and bring their plugins' handlers.
    for (const app of ['Mail', 'Chat', 'To-Do'])
      await expect(mainMenu(page).getByRole('link', { name: app })).toContainText(/\d/);
    await expect(page.getByRole('img').locator('svg:has(path)')).toHaveCount(7);
  });
  expect(scripts.some((script) => script.includes('Natural Earth'))).toBe(false);
  expect(weigh('Dashboard', scripts)).toBeLessThanOrEqual(550_000);

  const ofMap: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && ofMap.push(request.url()));
  const map = page.getByRole('region', { name: 'Visits by country' });
  await map.scrollIntoViewIfNeeded();
  await expect(map.getByRole('img').locator('svg:has(path)')).toBeVisible();
  weigh('Dashboard with the map', [...scripts, ...(await download(page, ofMap))]);
});

test('the palette is fetched at the first sign of a user, before it is asked for', async ({ page }) => {
  await page.goto('apps/todo');
  await mainMenu(page).waitFor();
  const palette = page.waitForResponse(/Palette/);
  await page.mouse.move(400, 400);
  expect((await palette).ok()).toBe(true);
});

test("a menu link's code is fetched when it is pointed at or focused", async ({ page }) => {
  await page.goto('pages/errors/error-404');
  const [todo, contacts] = [page.waitForResponse(/TodoPage/), page.waitForResponse(/ContactsPage/)];
  await mainMenu(page).getByRole('link', { name: 'To-Do' }).hover();
  await mainMenu(page).getByRole('link', { name: 'Contacts' }).focus();
  expect([(await todo).ok(), (await contacts).ok()]).toEqual([true, true]);
  await expect(page).toHaveURL(/error-404$/);
});
