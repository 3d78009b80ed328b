import type { Locator, Page } from '@playwright/test';
import {
  changeSettings,
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  moveTo,
  phone,
  signIn,
  withSettings,
} from './support/actions';
import { expect, test } from './support/test';
import { withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const LONG_PAGE = 'apps/workshop/layout';
const boxOf = async (part: Locator) => (await part.boundingBox())!;
const toolbar = (page: Page) => page.getByRole('banner');
const footer = (page: Page) => page.getByRole('contentinfo');

async function open(page: Page, style: string, config: object = {}, rest: object = {}) {
  await page.goto(withSettings(LONG_PAGE, { layout: { style, config }, ...rest }));
  await expect(page.getByText('First 1', { exact: true })).toBeVisible();
}

const scrollToTop = (page: Page) =>
  page.evaluate(() => document.querySelectorAll('*').forEach((box) => (box.scrollTop = 0)));

/** It starts from the top of the page, as a load does. */
async function rearrange(page: Page, style: string, config: object) {
  await changeSettings(page, { layout: { style, config } });
  await scrollToTop(page);
}

const shapes = {
  layout1: {
    navbar: { x: 0, y: 0, width: 280, height: 900 },
    toolbar: { x: 280, y: 0, width: 1160, height: 64 },
  },
  layout2: {
    navbar: { x: 0, y: 0, width: 1440, height: 64 },
    toolbar: { x: 0, y: 64, width: 1440, height: 64 },
  },
  layout3: {
    navbar: { x: 0, y: 64, width: 1440, height: 64 },
    toolbar: { x: 0, y: 0, width: 1440, height: 64 },
  },
  layout4: {
    navbar: { x: 0, y: 64, width: 280, height: 836 },
    toolbar: { x: 0, y: 0, width: 1440, height: 64 },
  },
};

test.describe('with the menu of every app', () => {
  test.use({ config: {} });

  for (const [language, direction] of [
    ['en', 'ltr'],
    ['ar', 'rtl'],
  ]) {
    test(`each layout holds together ${direction} at 1440 and 390 px, with nothing for axe to find`, async ({
      page,
      viewport,
    }) => {
      const placed = (box: typeof shapes.layout1.navbar) =>
        direction === 'rtl' ? { ...box, x: 1440 - box.x - box.width } : box;
      await page.goto('apps/todo/all');
      await expect(page.getByRole('table')).toBeVisible();
      for (const [style, shape] of Object.entries(shapes)) {
        await test.step(style, async () => {
          await page.setViewportSize(viewport!);
          await changeSettings(page, { layout: { style }, language });
          await moveTo(page, '/apps/todo/all');
          await expect(page.getByRole('table')).toBeVisible();
          await expect(page.locator('html')).toHaveAttribute('dir', direction);
          await expect.poll(() => boxOf(page.getByRole('navigation'))).toEqual(placed(shape.navbar));
          expect(await boxOf(toolbar(page))).toEqual(placed(shape.toolbar));
          await expectNoSidewaysScroll(page);
          await expectAccessible(page);

          await page.setViewportSize(phone);
          await expect(page.getByRole('table')).toHaveCount(0);
          await expect(page.getByRole('navigation')).toHaveCount(0);
          await expectNoSidewaysScroll(page);
          await expect(toolbar(page).getByRole('button').last()).toBeInViewport({ ratio: 1 });
          if (direction === 'ltr') await expectAccessible(page);
          await toolbar(page).getByRole('button').first().click();
          await expect
            .poll(() => boxOf(page.getByRole('navigation')))
            .toMatchObject({ x: direction === 'rtl' ? 110 : 0, width: 280 });
          // The two directions share a phone's screens between them.
          if (direction === 'rtl') await expectAccessible(page);
          await page.getByRole('navigation').locator('a[href^="/apps/notes"]').click();
          await expect(page.getByRole('article', { name: 'Groceries' })).toBeVisible();
        });
      }
    });
  }
});

test('in each layout, fixed bars stay and static ones scroll away, whichever part scrolls', async ({
  page,
}) => {
  await page.goto(LONG_PAGE);
  await expect(page.getByText('First 1', { exact: true })).toBeVisible();
  for (const style of Object.keys(shapes)) {
    for (const scroll of ['body', 'content']) {
      for (const position of ['above', 'below']) {
        for (const [top, bottom] of [
          ['fixed', 'static'],
          ['static', 'fixed'],
          ['fixed', 'fixed'],
        ]) {
          await test.step(`${style}, ${scroll}, ${position}, toolbar ${top}, footer ${bottom}`, async () => {
            await rearrange(page, style, {
              scroll,
              toolbar: { position, style: top },
              footer: { display: true, position, style: bottom },
            });
            expect((await boxOf(footer(page))).y === 900 - 64).toBe(bottom === 'fixed');
            await page.getByText('First 40').evaluate((line) => line.scrollIntoView({ block: 'center' }));
            const [bar, menu] = [
              await boxOf(toolbar(page)),
              await boxOf(mainMenu(page).getByRole('list').first()),
            ];
            expect(bar.y >= 0).toBe(top === 'fixed');
            expect(menu.y).toBeGreaterThanOrEqual(0);
            expect(await page.evaluate(() => scrollY > 0)).toBe(scroll === 'body');
          });
        }
      }
    }
  }
});

test('a boxed layout is 1280 px wide, and layout 3 keeps to 1120', async ({ page }) => {
  await page.goto(LONG_PAGE);
  await expect(page.getByText('First 1', { exact: true })).toBeVisible();
  await rearrange(page, 'layout4', { mode: 'boxed' });
  expect(await boxOf(toolbar(page))).toMatchObject({ x: 80, width: 1280 });
  await rearrange(page, 'layout3', { mode: 'boxed' });
  expect(await boxOf(toolbar(page))).toMatchObject({ x: 160, width: 1120 });
  await rearrange(page, 'layout3', {});
  expect(await boxOf(page.getByRole('heading', { level: 1 }))).toMatchObject({ x: 160 + 24 });
});

test('the navbar can sit on the right, and each part can be hidden without trapping a phone', async ({
  page,
}) => {
  await open(page, 'layout1', { navbar: { position: 'right' } });
  expect(await boxOf(mainMenu(page))).toMatchObject({ x: 1160 });
  await open(page, 'layout1', { navbar: { display: false }, toolbar: { display: false } });
  expect(await boxOf(page.getByRole('main'))).toEqual({ x: 0, y: 0, width: 1440, height: 900 });
  await page.setViewportSize(phone);
  await expect(toolbar(page).getByRole('button')).toHaveAccessibleName('Settings');
});

test('the settings button floats 160 px down, and on a phone sits in the toolbar', async ({ page }) => {
  const button = page.getByRole('button', { name: 'Settings' });
  await open(page, 'layout4');
  expect(await boxOf(button)).toMatchObject({ x: 1440 - 24, y: 160 });
  await page.setViewportSize(phone);
  await expect(button).toHaveCount(1);
  await expect(toolbar(page).getByRole('button', { name: 'Settings' })).toBeInViewport({ ratio: 1 });
  await expect(toolbar(page).getByRole('button').last()).toBeInViewport({ ratio: 1 });
});

test('a side panel opens as a drawer, and closing it clears its selection', async ({ page }) => {
  await open(page, 'layout4');
  await expect(page.getByRole('button', { name: /Ada|Tools/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'People' }).click();
  await page.getByRole('button', { name: 'Ada' }).click();
  await expect(page.getByRole('dialog', { name: 'People' })).toContainText('Talking to Ada');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'People' }).click();
  await expect(page.getByText('Nobody chosen')).toBeVisible();
});

test('docked panels are 70 px strips that open to 360, until Escape or an outside click', async ({
  page,
}) => {
  await signIn(page, 'admin', { at: LONG_PAGE });
  await open(page, 'layout4', { rightSidePanel: { display: true } });
  const [left, right] = ['Tools', 'People'].map((name) => page.getByRole('complementary', { name }));
  expect(await boxOf(left)).toMatchObject({ x: 0, width: 70 });
  expect(await boxOf(right)).toMatchObject({ x: 1370, width: 70 });
  await right.getByRole('button', { name: 'Ada' }).click();
  expect(await boxOf(right)).toMatchObject({ x: 1080, width: 360 });
  await page.getByText('First 3', { exact: true }).click({ position: { x: 5, y: 5 } });
  expect(await boxOf(right)).toMatchObject({ width: 70 });
  await page.getByRole('button', { name: 'Tools' }).click();
  await expect(left).toContainText('Nobody chosen');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await boxOf(left)).toMatchObject({ width: 70 });
});

for (const variant of ['simple', 'carded']) {
  test(`a ${variant} page takes a sidebar on either side, tabs, and either way of scrolling`, async ({
    page,
  }) => {
    const sidebar = page.getByRole('region', { name: 'Outline' });
    const heading = page.getByRole('heading', { level: 1 });
    await page.goto(LONG_PAGE);
    await expect(page.getByText('First 1', { exact: true })).toBeVisible();
    for (const [side, placement, scroll] of [
      ['left', 'beside', 'page'],
      ['right', 'beside', 'content'],
      ['left', 'beneath', 'content'],
      ['right', 'beneath', 'page'],
    ]) {
      const form = new URLSearchParams({ variant, side, placement, scroll, tabbed: 'yes' });
      await moveTo(page, `?${form.toString()}`);
      await expect(page.getByRole('tab', { name: 'First', selected: true })).toBeVisible();
      await scrollToTop(page);
      await page.getByRole('tab', { name: 'Second' }).click();
      await expect(page).toHaveURL(/tab=second/);
      await expect(page.getByRole('tab', { name: 'Second', selected: true })).toBeVisible();
      const [column, title, content] = [
        await boxOf(sidebar),
        await boxOf(heading),
        await boxOf(page.getByRole('tabpanel')),
      ];
      expect([column.x < content.x, column.y < title.y]).toEqual([side === 'left', placement === 'beside']);
      await page.getByText('Second 60').scrollIntoViewIfNeeded();
      expect((await boxOf(heading)).y === title.y).toBe(scroll === 'content');
      await expectAccessible(page);
    }
    await page.setViewportSize(phone);
    await page.getByRole('button', { name: 'Outline' }).click();
    await expect(page.getByRole('dialog', { name: 'Outline' }).getByRole('link')).toBeVisible();
  });
}

test('a page that scrolls by itself prints whole, without the shell or its sidebar', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  await page.goto(`${LONG_PAGE}?variant=carded&side=left&scroll=content`);
  const last = await boxOf(page.getByText('First 60'));
  expect(await page.evaluate(() => document.body.offsetHeight)).toBeGreaterThan(last.y + last.height);
  for (const part of [toolbar(page), mainMenu(page), page.getByRole('region', { name: 'Outline' })])
    await expect(part).toBeHidden();
});
