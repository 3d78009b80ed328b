import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { otherAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';
import { openDevtools } from './support/devtools';

const GRID = 'Layouts with CSS Grid';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const cards = (page: Page) => page.getByRole('list', { name: 'Courses' }).getByRole('listitem');
const lesson = (page: Page) => page.getByRole('article');

async function swipe(page: Page, from: number, to: number) {
  const session = await openDevtools(page);
  const y = (await lesson(page).boundingBox())!.y + 130;
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: from, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: to, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function dayOfWork(page: Page) {
  await link(page, 'New course').click();
  await field(page, 'Title').fill('İstanbul ferries');
  await button(page, 'Save').click();
  await expect(page.getByText('Give every step a title')).toBeVisible();
  await field(page, 'Title of step 1').fill('Board');
  await button(page, 'Code').click();
  await field(page, 'Content').pressSequentially('Pier 2');
  await button(page, 'Add a step').click();
  await field(page, 'Title of step 2').fill('Pay');
  await button(page, 'Move the step up').click();
  await link(page, 'Cancel').click();
  await button(page, 'Keep editing').click();
  await button(page, 'Save').click();

  await button(page, 'Category: All categories').click();
  await page.getByRole('menuitemradio', { name: 'Web' }).click();
  await expect(cards(page)).toHaveCount(3);
  await page.getByRole('searchbox').fill('istanbul');
  await expect(cards(page)).toHaveText([/2 steps.*ferries.*Not started/]);
  await link(page, 'İstanbul ferries').click();
  await expect(lesson(page)).toContainText('Step 1 of 2Pay');
  await button(page, 'Next').click();
  await expect(lesson(page).locator('code')).toHaveText('Pier 2');
  await button(page, 'Finish').click();
  await expect(cards(page).filter({ hasText: 'ferries' })).toContainText('Completed');
  await keepThePlace(page);
}

async function keepThePlace(page: Page) {
  await link(page, GRID).click();
  await expect(lesson(page)).toContainText('Step 4 of 11');
  await page.keyboard.press('ArrowRight');
  await expect(lesson(page)).toContainText('Step 5 of 11');
  await link(page, 'All courses').click();
  await expect(cards(page).filter({ hasText: GRID })).toContainText('Step 5 of 11');
  await page.goto(new URL(`${await link(page, GRID).getAttribute('href')}?step=1`, page.url()).href);
  await expect(lesson(page)).toContainText('Step 1 of 11');
  await link(page, 'All courses').click();
  await expect(link(page, GRID)).toBeVisible();
  await page.reload();
  await link(page, GRID).click();
  await expect(lesson(page)).toContainText('Step 5 of 11Columns that wrap');
}

test(
  'a day in the academy, in the browser, with a second tab on one course',
  { tag: '@journey' },
  async ({ page, context }) => {
    await page.goto('apps/academy/editor');
    await submitLogin(page, 'admin');
    await link(page, 'Cancel').click();
    await dayOfWork(page);

    await button(page, 'Edit course').click();
    await field(page, 'Title').fill('Grids');
    await expectAccessible(page);
    const other = await context.newPage();
    await other.goto(page.url());
    await field(other, 'Content').fill('Rows and columns.');
    await button(other, 'Save').click();
    await expect(message(other, 'Course saved')).toBeVisible();
    await button(page, 'Save').click();
    await link(page, 'Grids').click();
    await button(page, 'Start over').click();
    await expect(lesson(page)).toContainText('Rows and columns.');

    await button(page, 'Edit course').click();
    await button(page, 'Delete').click();
    await expect(cards(other)).toHaveCount(6);
    await message(page, 'Course deleted').getByRole('button', { name: 'Undo' }).click();
    await expect(cards(other)).toHaveCount(7);
  },
);

serverTest(
  'on the server it opens at the reader’s place, and shows stored HTML safely',
  async ({ page, startServer }) => {
    const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
    await page.goto(`${url}apps/academy`);
    await submitLogin(page, 'admin');
    await link(page, GRID).click();
    await expect(lesson(page)).toContainText('Step 4 of 11');

    const runs = ['+90 532 123 45 67', '+2.6%', 'ada@example.com'];
    const content = `<p>اتصل ${runs.join(' أو ')}</p><script>void 0</script><form><input></form>`;
    const admin = await signedInClient(url, 'admin');
    await admin.post('academy-app/course/update', {
      id: 'css-grid',
      steps: [{ id: '1', title: 'اتصال', content }],
    });
    await expect(lesson(page).locator('bdi[dir=ltr]')).toHaveText(runs);
    await expect(lesson(page).locator('script, form, input')).toHaveCount(0);
  },
);

test('in Arabic on a phone, keys and swipes run the other way, and a guest cannot edit', async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto(withSettings('apps/academy', { language: 'ar' }));
  await link(page, GRID).click();
  await expect(lesson(page)).toContainText('Gaps');
  await expect(button(page, 'تعديل الدورة')).toHaveCount(0);
  await page.keyboard.press('ArrowLeft');
  await expect(lesson(page)).toContainText('Columns that wrap');
  await swipe(page, 100, 280);
  await expect(lesson(page)).toContainText('Fill or fit');
  await swipe(page, 280, 100);
  await expect(lesson(page)).toContainText('Columns that wrap');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
