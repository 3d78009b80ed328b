import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectNoSidewaysScroll, message, phone, signIn, submitLogin, withSettings } from './support/actions';
import { repository } from './support/cli';
import { signUpConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';

const link = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).first();
const title = (page: Page) => page.getByRole('heading', { level: 1 });

async function find(page: Page, text: string, option: RegExp) {
  await page.getByRole('banner').getByRole('button', { name: 'Search', exact: true }).click();
  await page.getByRole('dialog').getByRole('combobox').fill(text);
  await page.getByRole('option', { name: option }).click();
}

async function readTheManual(page: Page, site: string) {
  await page.goto(`${site}login`);
  await submitLogin(page, 'staff');

  await find(page, 'INTRODUCTİON', /^Introduction/);
  await expect(page).toHaveTitle(/^Introduction · Documentation/);
  await expect(page.getByRole('img', { name: 'The analytics dashboard' })).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await find(page, 'jwt', /^JWT sign-in/);
  await link(page, 'Your own API').click();
  await expect(page).toHaveURL(`${site}documentation/operate/deployment#your-own-api`);
  await expect(page.getByRole('heading', { name: 'Your own API' })).toBeInViewport();
}

async function lookThingsUp(page: Page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await find(page, 'architecture', /^Architecture/);
  await expect(page.getByRole('group', { name: 'guest' })).toContainText('idle→signingInSIGN_IN');

  await find(page, 'buttongroup', /^ButtonGroup/);
  const example = page.getByRole('region', { name: 'Example' });
  await example.getByRole('button', { name: 'More' }).click();
  await expect(example).toContainText('In the basket: 2');
  const source = readFileSync(
    `${repository}plugins/documentation/src/examples/material/ButtonGroupExample.tsx`,
    'utf8',
  );
  expect(await page.locator('pre').textContent()).toBe(source.trimEnd());

  await find(page, 'simple tabs', /^Simple: full width · tabs/);
  await page.getByRole('tab', { name: 'Source' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('tabs={[');

  await find(page, 'icons', /^Icons/);
  const grid = page.getByRole('group', { name: 'Icons' });
  await expect(grid.getByRole('button', { name: 'abc', exact: true }).locator('path').first()).toBeVisible();
  const largestFile = await page.evaluate(() =>
    Math.max(
      ...performance
        .getEntriesByType('resource')
        .map((entry) => (entry as PerformanceResourceTiming).decodedBodySize),
    ),
  );
  expect(largestFile).toBeLessThan(1_000_000);
  expect(await grid.getByRole('button').count()).toBeLessThan(200);
  await grid.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(grid.getByRole('button', { name: '9mp', exact: true })).toBeInViewport();
  await page.getByRole('searchbox').fill('letter MAİL');
  await grid.getByRole('button', { name: 'mail', exact: true }).click();
  await expect(message(page, 'Copied “mail”')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('mail');
}

test(
  'the palette leads to the manual, the examples and the icons',
  { tag: '@journey' },
  async ({ page, baseURL }) => {
    await readTheManual(page, baseURL!);
    await lookThingsUp(page);
  },
);

serverTest('the manual and the icons work in a folder of a server', async ({ page, startServer }) => {
  const { url } = await startServer(['--config', signUpConfig, '--demo']);
  await readTheManual(page, url);
  await find(page, 'icons', /^Icons/);
  await expect(page.getByRole('button', { name: 'abc', exact: true }).locator('path').first()).toBeVisible();
  const icons = `${url}api/icons`;
  expect((await page.request.get(icons)).status()).toBe(401);
  const { access_token } = await (
    await page.request.post(`${url}api/auth`, { data: { email: 'staff', password: 'staff' } })
  ).json();
  const all = await (
    await page.request.get(icons, { headers: { Authorization: `Bearer ${access_token}` } })
  ).json();
  expect(all.length).toBeGreaterThanOrEqual(2700);
});

test('in Arabic on a phone, helper classes follow the direction and code keeps its own', async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto(withSettings('ui/helper-classes', { language: 'ar' }));
  await expect(page.locator('.ps-16')).toHaveCSS('padding-right', '16px');
  await expect(page.locator('.me-16')).toHaveCSS('margin-left', '16px');
  await expectNoSidewaysScroll(page);
  const shown = await page.locator('main code').allTextContents();
  expect(shown.length).toBeGreaterThan(30);

  await page.goto(withSettings('documentation/guides/routing', { language: 'ar' }));
  await expect(page.locator('pre').first()).toHaveCSS('direction', 'ltr');
  await expectNoSidewaysScroll(page);
  const selectors = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) =>
      [...sheet.cssRules].map((rule) => (rule as CSSStyleRule).selectorText),
    ),
  );
  expect(shown.filter((name) => !selectors.includes(`.${name}`))).toEqual([]);

  await page.goto('documentation/guides/nothing');
  await expect(title(page)).toHaveText('There is no such page');
});

test("the palette finds the manual's text and the help, and an early Enter opens the first", async ({
  page,
}) => {
  await signIn(page, 'admin', { at: 'documentation/manual' });
  await page.getByRole('main').getByRole('searchbox').fill('trustProxy');
  await expect(page.getByRole('main').getByRole('link', { name: /^Deployment.*trustProxy/ })).toBeVisible();

  async function open(text: string) {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('combobox', { name: 'Search' }).fill(text);
    await page.keyboard.press('Enter');
  }
  await open('X-Forwarded-For buffer');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Deployment');
  await open('reach support weekdays');
  await expect(page.getByRole('button', { name: 'When can I reach support?', expanded: true })).toBeFocused();
  await open('four unrelated words');
  await expect(page.getByRole('dialog', { name: 'Choose a strong password' })).toBeVisible();
});
