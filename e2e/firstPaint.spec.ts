import type { Page } from '@playwright/test';
import { mainMenu } from './support/actions';
import { expect, test } from './support/test';

const ADDRESS = 'apps/dashboards/analytics';

const barOf = (page: Page, name: string) => page.locator(`#splash .${name}`);

/** Opens an address while every file but the page itself is held back. Returns the way to let them through. */
async function openHtmlAlone(page: Page, address: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/**', (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  return release;
}

async function expectFrameToMatchShell(page: Page) {
  const release = await openHtmlAlone(page, 'apps/todo/all');
  const navbar = await barOf(page, 'navbar').boundingBox();
  const color = await barOf(page, 'navbar').evaluate((bar) => getComputedStyle(bar).backgroundColor);
  const toolbar = await barOf(page, 'toolbar').boundingBox();
  release();
  await expect(page.locator('#splash')).toBeHidden();
  const menu = page.locator('#root nav').first();
  await expect(menu).toHaveCSS('background-color', color);
  expect(await menu.boundingBox()).toEqual(navbar);
  expect((await page.getByRole('banner').boundingBox())!.y).toBe(toolbar!.y);
}

test("the HTML alone paints the shell's bars where they will be, as this browser last had them", async ({
  page,
}) => {
  await expectFrameToMatchShell(page);
  for (const settings of [
    { language: 'ar', layout: { style: 'layout1', config: { navbar: { folded: true } } } },
    { theme: { navbar: 'sunset' }, layout: { style: 'layout2' } },
  ]) {
    await page.evaluate((chosen) => {
      localStorage.setItem('dashloom:local', JSON.stringify({ version: 1, settings: chosen }));
      dispatchEvent(new StorageEvent('storage', { key: 'dashloom:local' }));
    }, settings);
    await page.waitForFunction(
      (style) => localStorage.getItem('dashloom:appearance')!.includes(style),
      settings.layout.style,
    );
    await expectFrameToMatchShell(page);
  }
});

test('no bars flash up before the sign-in page', async ({ page }) => {
  for (const address of ['login', 'apps/users']) {
    await openHtmlAlone(page, address);
    await expect(barOf(page, 'navbar')).toBeHidden();
    await expect(barOf(page, 'toolbar')).toBeHidden();
  }
});

test('a first visit draws a chart with no scripts but those that the page itself asks for, and ECharts then moves nothing', async ({
  page,
}) => {
  await openHtmlAlone(page, ADDRESS);
  const listed = await page
    .locator('link[rel=modulepreload], script[src]')
    .evaluateAll((all) => all.map((one) => (one as HTMLLinkElement).href || (one as HTMLScriptElement).src));
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  // The latest route answers first. Any other script is held back.
  await page.route('**/assets/**', (route) => {
    const url = route.request().url();
    return listed.includes(url) || !url.endsWith('.js')
      ? route.continue()
      : released.then(() => route.continue());
  });
  // In January, the year's sales are one point and no curve.
  await page.clock.setFixedTime('2026-08-19T12:00:00');
  await page.goto(ADDRESS, { waitUntil: 'commit' });
  await expect(page.getByRole('img').locator('svg:has(path)').first()).toBeVisible();
  await expect(mainMenu(page)).toBeVisible();

  const curves = (state: string) =>
    page.locator(`[data-chart=${state}] path[d*=C]`).evaluateAll((paths: SVGPathElement[]) =>
      paths.map((path) => {
        const { x, y, width, height } = path.getBBox();
        return [x, y, width, height, path.getTotalLength()];
      }),
    );
  await expect(page.locator('[data-chart=sketched]')).toHaveCount(4);
  const sketched = await curves('sketched');
  expect(sketched).toHaveLength(7);
  release();
  await expect(page.locator('[data-chart=sketched]')).toHaveCount(0);
  expect((await curves('drawn')).slice(0, 7)).toEqual(
    sketched.map((sizes) => sizes.map((size) => expect.closeTo(size, 1))),
  );
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource|dynamically imported module/ });

  test('a page that cannot get its scripts says so, and tries again when asked', async ({ page }) => {
    await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 1 });
    await page.goto('login');
    await expect(page.getByRole('alert')).toContainText('The app could not be loaded');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByLabel('Username or email')).toBeVisible();
  });
});
