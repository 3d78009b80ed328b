import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  phone,
  signIn,
  userMenu,
  withSettings,
} from './support/actions';
import { expect, test } from './support/test';
import { addTodo, titleField, todoLink, todoRow } from './support/todos';
import { withWorkshop } from './support/workshop';

const NOTES = 'Write the release notes';
const openView = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Folders, filters and labels' }).getByRole('link', { name }).click();
const badge = (page: Page) => mainMenu(page).getByRole('link', { name: 'To-Do' });

test(
  'a new to-do comes first, survives a reload and appears in a second tab',
  { tag: '@journey' },
  async ({ page, context }) => {
    await signIn(page, 'admin', { at: 'pages/errors/error-404' });
    await page.goto('apps/todo');
    await expect(page).toHaveURL(/\/apps\/todo\/all$/);
    await expect(badge(page)).toHaveText('To-Do10');
    const other = await context.newPage();
    await other.goto('apps/todo/all');
    await expect(todoLink(other, NOTES)).toBeVisible();

    await addTodo(page, 'Water the <b>plants</b>');
    await expect(page.getByRole('row').nth(1)).toContainText('Water the <b>plants</b>');
    await expect(todoLink(other, 'Water the <b>plants</b>')).toBeVisible();
    await expect(badge(other)).toHaveText('To-Do11');
    await page.reload();
    await expect(todoLink(page, 'Water the <b>plants</b>')).toBeVisible();

    await userMenu(page).click();
    await page.getByRole('menuitem', { name: 'Reset sample data' }).click();
    await page.getByRole('button', { name: 'Reset' }).click();
    await expect(badge(other)).toHaveText('To-Do10');
    await expect(todoLink(page, 'Water the <b>plants</b>')).toHaveCount(0);
  },
);

// Half an hour from midnight, when UTC is on the day after and on the day before.
for (const [timezoneId, instant] of [
  ['America/Los_Angeles', '2026-06-11T06:30:00Z'],
  ['Pacific/Auckland', '2026-06-09T12:30:00Z'],
]) {
  test.describe(() => {
    test.use({ timezoneId, config: withWorkshop });
    test(`a due date stays on its day in ${timezoneId}, and is overdue only after it`, async ({ page }) => {
      await page.clock.install({ time: instant });
      await page.goto('apps/todo/all');
      await addTodo(page, 'Later', '2026-07-01');
      await addTodo(page, 'Now', '2026-06-10');
      await expect(todoRow(page, 'Later')).toContainText('Jul 1');
      await openView(page, 'Today');
      await expect(todoLink(page, 'Later')).toHaveCount(0);
      await expect(todoRow(page, 'Now').getByRole('cell', { name: 'today', exact: false })).toHaveText(
        'today',
      );
      await page.clock.fastForward('24:00:00');
      await expect(todoRow(page, 'Now')).toContainText('yesterday · Overdue');
    });
  });
}

for (const language of ['en', 'ar']) {
  test(`the list and the editor fit a phone in ${language}, with nothing for axe to find`, async ({
    page,
  }) => {
    await page.setViewportSize(phone);
    await page.goto(
      withSettings('apps/todo/all', {
        language,
        theme: { main: language === 'ar' ? 'defaultDark' : 'default' },
      }),
    );
    await expect(page.getByRole('listitem').filter({ hasText: NOTES })).toBeVisible();
    const title = (await page.getByRole('heading', { level: 1 }).boundingBox())!;
    const newButton = (await page.locator('main a[href*="/new"]').boundingBox())!;
    expect(newButton.y).toBeLessThan(title.y + title.height);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await todoLink(page, NOTES).click();
    await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(NOTES);
    await expectAccessible(page);
  });
}

test('in Arabic, English notes that do not fit lose their end and not their start', async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto(withSettings('apps/todo/all', { language: 'ar' }));
  const notes = page.getByText('Pay attention to the address step');
  const { isCut, startsAt } = await notes.evaluate((line) => {
    const text = new Range();
    text.selectNodeContents(line);
    return {
      isCut: line.scrollWidth > line.clientWidth,
      startsAt: Math.round(text.getBoundingClientRect().left - line.getBoundingClientRect().left),
    };
  });
  expect({ isCut, startsAt }).toEqual({ isCut: true, startsAt: 0 });
});

test('a year of two digits gets its century, and deleting from an edited form asks nothing', async ({
  page,
}) => {
  await page.clock.install({ time: '2026-06-01T12:00:00Z' });
  await page.goto('apps/todo/all/new');
  await titleField(page).fill('Year end');
  await page.getByLabel('Start date').pressSequentially('12302026');
  await page.getByLabel('Due date').pressSequentially('12/31/26');
  await page.keyboard.press('Enter');
  await todoLink(page, 'Year end').click();
  await expect(page.getByLabel('Start date')).toHaveValue('2026-12-30');
  await expect(page.getByLabel('Due date')).toHaveValue('2026-12-31');
  await titleField(page).fill('Edited');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL(/\/apps\/todo\/all$/);
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
});
