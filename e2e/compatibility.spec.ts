import { writeFileSync } from 'node:fs';
import {
  fillIndexedDb,
  fixture,
  indexedDbDump,
  readJson,
  unzipped,
} from '../compatibility/__tests__/fixtures';
import { mainMenu, message, submitLogin, userMenu } from './support/actions';
import { composer } from './support/chats';
import { dashloom } from './support/cli';
import { test } from './support/server';
import { expect } from './support/test';
import { todoLink } from './support/todos';

test("the first release's config and plugin are valid, build, and run on its database", async ({
  page,
  startServer,
  data,
}) => {
  const config = ['--config', fixture('app.json')];
  expect(dashloom('validate', ...config)).toMatchObject({ status: 0, stderr: '' });
  writeFileSync(`${data}/dashloom.db`, unzipped('server/dashloom.db.gz'));
  const { url } = await startServer(config);
  const { email, password } = readJson('server/access.json').account;
  await page.goto(`${url}library`);
  await expect(page.getByRole('tab')).toHaveText(['Town Library', 'Library card']);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(250, 246, 238)');
  await submitLogin(page, email, password);
  await expect(page).toHaveTitle('Our books · Town Library');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(6, 23, 38)');
  await expect(page.getByRole('banner')).toContainText('Ex libris');
  await expect(page.getByRole('button', { name: 'Top shelf' })).toBeVisible();
  await expect(page.getByRole('row', { name: /Emma 474/ })).toBeVisible();

  await page.getByRole('link', { name: 'New book' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Persuasion');
  await page.getByRole('button', { name: 'Shelve' }).click();
  await page
    .getByRole('row', { name: /Persuasion/ })
    .getByRole('button', { name: 'Remove' })
    .click();
  await message(page, 'Book removed').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('row', { name: /Persuasion/ })).toBeVisible();

  await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox', { name: 'Search' }).fill('austen');
  await expect(page.getByRole('option', { name: /Austen shelf/ })).toBeVisible();
  await page.getByRole('combobox', { name: 'Search' }).fill('count the books');
  await page.getByRole('option', { name: /Count the books/ }).click();
  await expect(message(page, /Counted \d books/)).toBeVisible();

  await mainMenu(page).getByRole('button', { name: 'Back room' }).click();
  await mainMenu(page).getByRole('link', { name: 'Gallery' }).click();
  for (const text of ['Quiet, please', 'Town Library lends for 21 days.', /\d books/, '€120.50'])
    await expect(page.getByRole('main')).toContainText(text);
  await mainMenu(page).getByRole('link', { name: 'Purchases' }).click();
  await expect(page.getByRole('row', { name: /Atlases/ })).toContainText(/Işık Kitabevi.*4\/5/);
  await page.goto(`${url}library/suppliers/kitapci`);
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Işık Kitabevi');
});

test("the first release's browser storage opens with its session, lock, choices, drafts and records", async ({
  page,
}) => {
  const { madeAt, signedIn } = readJson('browser/webStorage.json');
  await page.clock.install({ time: madeAt });
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('blank');
  await page.evaluate(fillIndexedDb, indexedDbDump());
  await page.evaluate((areas: Record<string, object>) => {
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
  }, signedIn);

  // Only the page's own inline script runs, which paints before the app does.
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('apps/todo/all');
  await expect(page.locator('#splash')).toHaveCSS('background-color', 'rgb(6, 23, 38)');
  await page.unrouteAll();

  await page.reload();
  await page.getByLabel('Password', { exact: true }).fill('admin');
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(userMenu(page)).toContainText('Amara');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(6, 23, 38)');
  await page.goto('apps/todo/all');
  await expect(todoLink(page, 'Işık كِتاب')).toBeVisible();
  await page.getByRole('button', { name: 'Quick panel' }).click();
  await expect(page.getByRole('switch', { name: 'Notifications' })).not.toBeChecked();
  await page.goto('apps/chat/sample-kenji');
  await expect(composer(page)).toHaveValue('An unsent line');

  await page.goto('logout');
  await expect(userMenu(page)).toHaveAccessibleName('User menu: Guest');
  await expect(mainMenu(page)).toHaveCSS('width', '64px');
  await expect(page.getByRole('group', { name: 'Shortcuts' }).getByRole('link')).toHaveCount(3);
});
