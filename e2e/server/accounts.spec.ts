import type { Page } from '@playwright/test';
import { expectAccessible, message, moveTo, submitLogin, userMenu } from '../support/actions';
import { startMailbox } from '../support/mailbox';
import { signUpConfig, test } from '../support/server';
import { expect } from '../support/test';
import { addTodo } from '../support/todos';

const password = 'a long password';

async function choosePassword(page: Page, button: string, label = 'Password', chosen = password) {
  await page.getByLabel(label, { exact: true }).fill(chosen);
  await page.getByLabel('Confirm password').fill(chosen);
  await page.getByRole('button', { name: button, exact: true }).click();
}

test.describe(() => {
  test.use({ expectedErrors: /status of 404/ });

  test('a first start has no demo, makes its admin by a link, and every app works from empty', async ({
    page,
    startServer,
  }) => {
    const server = await startServer();
    await page.goto(`${server.url}no/such/page`);
    await page.getByRole('button', { name: /^Search/ }).click();
    await page.getByRole('combobox').fill('zzz');
    await expect(page.getByText('No results.')).toBeVisible();
    await expect(page.getByLabel('Quick panel')).toHaveCount(0);
    await page.goto(server.url);
    await expect(page).toHaveURL(/\/login$/);
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await expect(page.getByText('This app sends no mail.')).toBeVisible();
    await page.getByRole('link', { name: 'Back to login' }).click();
    await expect(page.getByRole('button', { name: 'Login' })).toBeVisible();
    await expect(page.getByText(/demo|register/i)).toHaveCount(0);
    expect(server.output()).not.toContain('Demo');

    const link = /\S+account\/setup#\w+/.exec(server.output())![0];
    await page.goto(link);
    await page.getByLabel('Display name').fill('Ada');
    await page.getByLabel('Email').fill('ada@example.com');
    await page.getByLabel('Password', { exact: true }).fill('too short');
    await expect(page.getByText('Min character length is 10')).toBeVisible();
    await expectAccessible(page);
    await choosePassword(page, 'Create the account');
    await expect(page.getByRole('heading', { name: 'My day' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Unread mail' })).toContainText('You have read everything');
    await userMenu(page).click();
    await expect(page.getByRole('menuitem')).toHaveText([
      'My Profile',
      'Inbox',
      'Change password',
      'Two-factor sign-in',
      'Sessions',
      'API tokens',
      'API reference',
      'Lock',
      'Logout',
    ]);

    await page.keyboard.press('Escape');
    await moveTo(page, '/apps/todo');
    await expect(page.getByRole('link', { name: /^Frontend/ })).toBeVisible();
    await addTodo(page, 'The very first');
    await expect(page.getByRole('row')).toHaveCount(2);
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  });
});

test('signing up, a forgotten password and a new one all work with the pages plugin off', async ({
  page,
  context,
  startServer,
}) => {
  const mailbox = await startMailbox();
  const { url } = await startServer(['--config', signUpConfig], mailbox.env);
  await page.goto(`${url}register`);
  await page.getByLabel('Display name').fill('Çağrı Işık');
  await page.getByLabel('Email').fill('cagri@example.com');
  await choosePassword(page, 'Register');
  await expect(page.getByRole('status').filter({ hasText: 'cagri@example.com' })).toBeVisible();
  await page.goto((await mailbox.next()).link);
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(userMenu(page)).toHaveAccessibleName('User menu: Çağrı Işık, User');
  await expect(page).toHaveURL(/apps\/todo\/all$/);

  await moveTo(page, `${url}logout`);
  await expect(page).toHaveURL(/\/login$/);
  await page.goto(`${url}forgot-password?defaultSettings={"language":"tr"}`);
  await page.getByLabel('E-posta').fill('cagri@example.com');
  await page.getByRole('button', { name: 'Bağlantıyı gönder' }).click();
  const mail = await mailbox.next();
  expect(mail).toMatchObject({
    subject: 'Dashloom için yeni parola belirleyin',
    from: { address: 'app@example.com' },
  });
  await page.goto(mail.link);
  await choosePassword(page, 'Set the password', 'New password', 'a second password');

  await userMenu(page).click();
  const otherTab = await context.newPage();
  await otherTab.goto(`${url}apps/todo`);
  await expect(userMenu(otherTab)).toHaveAccessibleName(/Çağrı/);
  await page.getByRole('menuitem', { name: 'Change password' }).click();
  await page.getByLabel('Current password').fill(password);
  await choosePassword(page, 'Change password', 'New password', 'a third password');
  await expect(page.getByText('Check your password')).toBeVisible();
  await page.getByLabel('Current password').fill('a second password');
  const reconnected = context.waitForEvent(
    'response',
    (reply) => reply.url().endsWith('/api/core/events') && reply.ok(),
  );
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(message(page, 'Your password is changed.')).toBeVisible();
  await reconnected;
  await addTodo(otherTab, 'Still signed in');

  await page.goto(`${url}logout`);
  await submitLogin(page, 'cagri@example.com', 'a third password');
  await expect(userMenu(page)).toHaveAccessibleName(/Çağrı/);
  await mailbox.close();
});
