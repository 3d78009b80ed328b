import type { Page } from '@playwright/test';
import {
  expectAccessible,
  moveTo,
  phone,
  signIn,
  submitLogin,
  userMenu,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { fewAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const lunchPost = (page: Page) => page.getByRole('article').filter({ hasText: 'Lunch is at noon' });
const photo = {
  name: 'dot.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
};

async function postAndRename(page: Page) {
  await field(page, 'Write a post').fill('Lunch is at noon');
  await button(page, 'Post').click();
  const post = lunchPost(page);
  await post.getByRole('button', { name: 'Like (0)' }).click();
  await post.getByLabel('Write a comment').fill('Bring a fork');
  await post.getByRole('button', { name: 'Comment' }).click();
  await expect(post.getByLabel('Write a comment')).toHaveValue('');
  await page.locator('input[type=file]').setInputFiles(photo);
  await expect(userMenu(page).locator('img')).toHaveAttribute('src', /^data:image/);
  await button(page, 'Change name').click();
  await page.getByLabel('Display name').fill('Ada Işık');
  await button(page, 'Save').click();
  await expect(post.getByText('Ada Işık')).toHaveCount(2);
}

async function editTheDetails(page: Page) {
  const post = lunchPost(page);
  await page.getByRole('tab', { name: 'About' }).click();
  await button(page, 'Edit details').click();
  await field(page, 'Occupation').fill('Cook');
  await field(page, 'Address').fill('1 Elm Street\nPortland');
  await page.getByLabel('Jobs').pressSequentially('Acme, Inc.');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('definition').filter({ hasText: /^Cook$|^Cedar Freight/ })).toHaveCount(2);
  await expect(page.getByRole('definition').filter({ hasText: /^Acme, Inc\.$/ })).toBeVisible();
  expect(await page.getByText('1 Elm Street').innerText()).toBe('1 Elm Street\nPortland');
  await expect(heading(page)).toHaveAccessibleName('Ada Işık');
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(post.getByRole('button', { name: 'Like (1)', pressed: true })).toBeVisible();
  await expect(post).toContainText('Bring a fork');
  await post.getByRole('button', { name: 'Delete the comment' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(post).not.toContainText('Bring a fork');
}

test(
  'on Mirage a user keeps a profile, and locks every tab until the password is given',
  { tag: '@journey' },
  async ({ page, context }) => {
    await signIn(page, 'staff', { at: 'pages/errors/error-404' });
    await userMenu(page).click();
    await page.getByRole('menuitem', { name: 'My Profile' }).click();
    await postAndRename(page);
    await editTheDetails(page);
    await page.setViewportSize(phone);
    const topOf = async (name: string) => (await button(page, name).boundingBox())!.y;
    await expect
      .poll(async () => (await topOf('More actions')) - (await topOf('Change name')))
      .toBeLessThan(8);
    await button(page, 'More actions').click();
    await expect(page.getByRole('menuitem')).toHaveText(['Remove photo', 'Change password']);
    await page.getByRole('menuitem', { name: 'Remove photo' }).click();
    await expect(userMenu(page).locator('img')).toBeHidden();

    const other = await context.newPage();
    await other.goto('pages/auth/lock');
    await button(other, 'Lock now').click();
    await expect(heading(page)).toHaveText('Your session is locked');
    await other.close();
    await page.reload();
    await field(page, 'Password').fill('wrong');
    await button(page, 'Unlock').click();
    await expect(page.getByText('Check your password')).toBeVisible();
    await expectAccessible(page);
    await field(page, 'Password').fill('staff');
    await button(page, 'Unlock').click();
    await expect(heading(page)).toHaveAccessibleName('Ada Işık');
  },
);

test('a guest pages through a search, and compares prices on a phone too', async ({ page }) => {
  await page.goto('pages/search/modern?q=e&page=2');
  await expect(page.getByRole('list', { name: 'Results' }).getByRole('link')).toHaveCount(10);
  await moveTo(page, '/pages/pricing/style-3');
  await button(page, 'Yearly').click();
  await expect(page.getByText('$180.00')).toBeVisible();
  await page.setViewportSize(phone);
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(page.getByText('$180.00')).toBeVisible();
});

serverTest(
  'on the server it stores an address and a profile, and prints a long invoice',
  async ({ page, startServer }) => {
    const { url } = await startServer(['--demo', '--config', fewAppsConfig]);
    const admin = await signedInClient(url, 'admin');
    await page.goto(`${url}pages/coming-soon`);
    await expect(page.getByRole('timer')).not.toHaveText((await page.getByRole('timer').textContent())!);
    await field(page, 'Email').fill('early@example.com');
    await button(page, 'Notify me').click();
    await expect(page.getByText('Your address is on the list.')).toBeVisible();
    expect((await admin.get('coming-soon/subscribers')).body).toMatchObject([{ email: 'early@example.com' }]);

    await page.goto(`${url}pages/profile`);
    await submitLogin(page, 'staff');
    await postAndRename(page);

    const { body: sample } = await admin.get('invoices/get-invoice');
    const { from, client, date, dueDate, currency, tax, discount } = sample;
    const services = Array.from({ length: 60 }, () => sample.services[0]);
    await admin.post('invoices/add', {
      from,
      client,
      date,
      dueDate,
      currency,
      tax,
      discount,
      services,
      number: '2',
    });
    await page.emulateMedia({ media: 'print' });
    for (const [style, look] of Object.entries({
      layout1: 'modern',
      layout2: 'compact',
      layout3: 'modern',
      layout4: 'compact',
    })) {
      await page.goto(withSettings(`${url}pages/invoices/${look}`, { layout: { style } }));
      const invoice = page.getByRole('article');
      await expect(invoice.getByRole('row')).toHaveCount(61);
      expect(await page.locator('body').innerText()).toBe(await invoice.innerText());
      const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type\s*\/Page\b/g)!;
      // An A4 page has 1,001 px between its margins.
      expect(pages.length).toBeGreaterThanOrEqual(Math.max(2, (await invoice.boundingBox())!.height / 1001));
    }
  },
);
