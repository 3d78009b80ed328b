import type { Page } from '@playwright/test';
import { message, moveTo, submitLogin, userMenu } from '../support/actions';
import { signedInClient } from '../support/apiClient';
import { button, field } from '../support/boards';
import { bodyField, compose, draft } from '../support/mail';
import { test } from '../support/server';
import { expect } from '../support/test';

test.use({ expectedErrors: /status of 4(01|04|09|22)|ERR_FAILED/ });

/** The server stores the next such call, and the browser hears nothing of it. */
const loseReply = (page: Page, path: string) =>
  page.route(`**/${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** The call that `act` makes finds the session ended. */
async function endSession(page: Page, path: string, act: () => Promise<void>) {
  await page.route(`**/${path}`, (route) => route.fulfill({ status: 401 }), { times: 1 });
  await act();
  await expect(page.getByLabel('Username or email')).toBeVisible();
}

test('a form outlasts a lost reply and the session, for its writer alone, and makes one record', async ({
  page,
  startServer,
}) => {
  const { url } = await startServer(['--demo']);
  const add = () => button(page, 'Add').click();
  await page.goto(`${url}apps/todo/all/new`);
  await submitLogin(page, 'admin');
  await field(page, 'Title').fill('Zebra milk');
  await loseReply(page, 'new-todo');
  await add();
  await expect(message(page, 'could not be reached')).toBeVisible();
  await field(page, 'Title').fill('Zebra oat milk');
  await endSession(page, 'new-todo', add);

  await submitLogin(page, 'staff');
  await expect(field(page, 'Title')).toHaveValue('');
  await field(page, 'Title').fill('Of the other user');
  await endSession(page, 'new-todo', add);

  await submitLogin(page, 'admin');
  await expect(field(page, 'Title')).toHaveValue('Zebra oat milk');
  await add();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const admin = await signedInClient(url, 'admin');
  expect((await admin.get('todo-app/todos?q=zebra')).body).toMatchObject([{ title: 'Zebra oat milk' }]);

  const [board] = (await admin.get('scrumboard-app/boards')).body;
  await moveTo(page, `/apps/scrumboard/boards/${board.id}`);
  await button(page, 'Add a card').first().click();
  const input = page.locator('input:focus');
  await input.fill('Zebra');
  await loseReply(page, 'card/new');
  await input.press('Enter');
  await expect(input).toHaveValue('Zebra');
  await input.fill('Zebra crossing');
  await input.press('Enter');
  await expect(page.locator('[data-lane]').getByRole('link', { name: 'Zebra' })).toHaveText([/crossing/]);
  await input.fill('Unsent card');
  await endSession(page, 'card/new', () => input.press('Enter'));

  await page.goto(`${url}apps/notes`);
  await submitLogin(page, 'staff');
  await button(page, 'Show').click();
  await expect(page.getByRole('dialog')).toContainText('Of the other user');
  await page.keyboard.press('Escape');
  const isStored = (text: string) =>
    page.evaluate((kept) => JSON.stringify(localStorage).includes(kept), text);
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: /^Lock/ }).click();
  await expect(button(page, 'Unlock')).toBeVisible();
  expect(await isStored('Of the other user')).toBe(true);
  await button(page, 'Logout').click();
  await expect(page.getByLabel('Username or email')).toBeVisible();
  expect([await isStored('Of the other user'), await isStored('Unsent card')]).toEqual([false, true]);

  await submitLogin(page, 'admin');
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page.getByLabel('Username or email')).toBeVisible();
  expect(await isStored('Unsent card')).toBe(false);
});

test('a reload loses no word of a note or a mail, and no upload unannounced', async ({
  page,
  startServer,
}) => {
  const { url } = await startServer(['--demo']);
  const admin = await signedInClient(url, 'admin');
  const questions: string[] = [];
  page.on('dialog', (dialog) => void dialog.accept().then(() => questions.push(dialog.type())));
  /** Types with no pause until a save is stored, whose reply never comes, and then a last word. */
  async function typeAndReload(path: string) {
    const save = { isStored: false };
    await page.route(`**/${path}`, (route) => route.fetch().then(() => (save.isStored = true)), { times: 1 });
    let text = 'Zebra ';
    await page.keyboard.type(text);
    for (; !save.isStored; text += 'a') await page.keyboard.press('a', { delay: 50 });
    await page.keyboard.type(' end');
    await page.reload();
    return `${text} end`;
  }

  await page.goto(`${url}apps/notes`);
  await submitLogin(page, 'admin');
  await page.getByRole('button', { name: /^Take a note/ }).click();
  const description = await typeAndReload('create-note');
  await expect(field(page, 'Text')).toHaveValue(description);
  await expect(page.getByRole('status').filter({ hasText: /^Saved$/ })).toBeVisible();
  expect((await admin.get('notes-app/notes?q=zebra')).body).toMatchObject([{ description }]);

  await page.goto(`${url}apps/mail/inbox`);
  await compose(page, '', '');
  await bodyField(page).click();
  const text = await typeAndReload('save-draft');
  await expect(bodyField(page)).toHaveText(text);
  await expect(draft(page).getByRole('status')).toHaveText('Draft saved');
  expect((await admin.get('mail-app/mails?folderHandle=drafts&q=zebra')).body).toMatchObject([
    { message: expect.stringContaining(text) },
  ]);

  await page.goto(`${url}apps/file-manager`);
  await page.route('**/file-manager-app/upload', () => undefined);
  const files = ['a.txt', 'b.txt'].map((name) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(name),
  }));
  await page.locator('input[type=file]:not([webkitdirectory])').first().setInputFiles(files);
  await page.getByRole('link', { name: 'To-Do' }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('To-Do');
  questions.length = 0;
  await page.reload();
  await expect(message(page, /2 uploads were interrupted.*a\.txt.*b\.txt/)).toBeVisible();
  expect(questions).toEqual(['beforeunload']);

  await moveTo(page, '/apps/contacts/all/new');
  await page.locator('[name=name]').fill('Zed');
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  const picker = page.getByRole('dialog').locator('input[type=file]');
  await endSession(page, 'contacts-app/*photo*', () =>
    picker.setInputFiles({ name: 'zed.png', mimeType: 'image/png', buffer }),
  );
  await submitLogin(page, 'admin');
  await expect(page.getByText('An upload was interrupted')).toBeVisible();
  await expect(page.locator('[name=name]')).toHaveValue('Zed');
  await expect(page.getByText('Uploading…')).toHaveCount(0);
});
