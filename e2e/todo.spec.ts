import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  message,
  phone,
  signIn,
  userMenu,
  withSettings,
} from './support/actions';
import { expect, test } from './support/test';
import { addTodo, titleField, todoLink, todoRow } from './support/todos';

const NOTES = 'Write the release notes';
const PASSKEYS = 'Try passkeys for staff sign-in';
const openView = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Folders, filters and labels' }).getByRole('link', { name }).click();
const badge = (page: Page) => mainMenu(page).getByRole('link', { name: 'To-Do' });

test('a new to-do comes first, survives a reload and appears in a second tab', async ({ page, context }) => {
  await signIn(page);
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
});

test('marks put a to-do in their filters, and a new one joins the view that it is made in', async ({
  page,
}) => {
  await page.goto('apps/todo/all');
  await todoRow(page, PASSKEYS).getByRole('button', { name: 'Starred' }).click();
  await todoRow(page, PASSKEYS).getByRole('button', { name: 'Priority' }).click();
  await page.getByRole('checkbox', { name: `Done: ${PASSKEYS}` }).click();
  await expect(badge(page)).toHaveText('To-Do9');
  for (const view of ['Starred', 'Priority', 'Done', 'Backend']) {
    await openView(page, view);
    await expect(todoLink(page, NOTES)).toHaveCount(0);
    await expect(todoLink(page, PASSKEYS)).toBeVisible();
  }
  for (const view of ['Mobile', 'Today', 'Scheduled']) {
    await openView(page, view);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(view);
    await addTodo(page, `Made in ${view}`);
  }
});

test('several deletes in a row can each be undone', async ({ page }) => {
  await page.goto('apps/todo/all');
  for (const title of [NOTES, PASSKEYS])
    await todoRow(page, title).getByRole('button', { name: 'Delete' }).click();
  const undo = page.getByRole('button', { name: 'Undo' });
  await expect(undo).toHaveCount(2);
  await undo.first().click();
  await expect(todoLink(page, NOTES)).toBeVisible();
  await expect(todoLink(page, PASSKEYS)).toHaveCount(0);
  await page.getByRole('searchbox').press('ControlOrMeta+z');
  await expect(undo).toHaveCount(1);
  await todoLink(page, NOTES).press('ControlOrMeta+z');
  await expect(todoLink(page, PASSKEYS)).toBeVisible();
});

test('a deleted to-do can be restored, or deleted for good after a question', async ({ page }) => {
  await page.goto('apps/todo/all');
  await todoRow(page, NOTES).getByRole('button', { name: 'Delete' }).click();
  await openView(page, 'Deleted');
  await todoRow(page, NOTES).getByRole('button', { name: 'Restore' }).click();
  await expect(todoLink(page, NOTES)).toHaveCount(0);
  await page.getByRole('button', { name: 'Delete permanently' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Delete permanently' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete permanently' }).click();
  await expect(page.getByText('Nothing has been deleted')).toBeVisible();
  await openView(page, 'All');
  await expect(todoLink(page, NOTES)).toBeVisible();
});

test('a bulk change reaches each selected to-do, and Undo gives each its own value back', async ({
  page,
}) => {
  await page.goto('apps/todo/all');
  for (const title of [NOTES, PASSKEYS])
    await page.getByRole('checkbox', { name: `Select “${title}”` }).check();
  await page.getByRole('button', { name: 'Labels', exact: true }).click();
  await expect(page.getByRole('menuitemcheckbox', { name: 'Frontend' })).toHaveAttribute(
    'aria-checked',
    'mixed',
  );
  await page.getByRole('menuitemcheckbox', { name: 'Frontend' }).click();
  await page.keyboard.press('Escape');
  await expect(todoRow(page, NOTES)).toContainText('Frontend');
  await message(page, '2 to-dos changed').getByRole('button', { name: 'Undo' }).click();
  await expect(todoRow(page, NOTES)).not.toContainText('Frontend');
  await expect(todoRow(page, PASSKEYS)).toContainText('Frontend');
  await page.getByRole('button', { name: 'Mark as done' }).click();
  await expect(badge(page)).toHaveText('To-Do8');
});

test('search ignores case, Turkish dots and Arabic marks', async ({ page }) => {
  await page.goto('apps/todo/all');
  await addTodo(page, 'Işık كِتاب أحمد');
  for (const [text, title] of [
    ['istanbul', 'Prepare the İstanbul workshop'],
    ['IŞIK', 'Işık كِتاب أحمد'],
    ['zzz'],
    ['كتاب احمد', 'Işık كِتاب أحمد'],
  ]) {
    await page.getByRole('searchbox').fill(text);
    await expect(page.getByRole('table').getByRole('link')).toHaveText(title ? [title] : []);
  }
});

test('an unknown folder, label or to-do is a not-found view', async ({ page }) => {
  for (const address of ['nowhere', 'label/none', 'all/missing']) {
    await page.goto(`apps/todo/${address}`);
    await expect(page.getByText('Not found')).toBeVisible();
  }
});

for (const [timezoneId, instant] of [
  ['Europe/Istanbul', '2026-06-09T21:30:00Z'],
  ['America/Los_Angeles', '2026-06-11T06:30:00Z'],
  ['Pacific/Auckland', '2026-06-10T00:00:00Z'],
]) {
  test.describe(() => {
    test.use({ timezoneId });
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
      await expect(todoLink(page, 'Now')).toHaveCount(0);
      await openView(page, 'All');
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

test('a to-do can be added and deleted by keyboard alone, which leaves the focus on the next row', async ({
  page,
}) => {
  await page.goto('apps/todo/all');
  await expect(todoLink(page, NOTES)).toBeVisible();
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('combobox', { name: 'Search' })).toBeFocused();
  await page.keyboard.type('new to-do');
  await page.keyboard.press('Enter');
  await expect(titleField(page)).toBeFocused();
  await page.keyboard.type('By keys');
  await page.keyboard.press('Enter');
  await todoRow(page, 'By keys').getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(todoRow(page, 'Review the new checkout flow')).toBeFocused();
});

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
