import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  mainMenu,
  message,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { button, fill, link, names } from './support/contacts';
import { addressField, draft } from './support/mail';
import { test as serverTest } from './support/server';
import { expect, test } from './support/test';

/** A wide PNG, larger than any photo is kept. */
async function largePhoto(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 900 });
    canvas.getContext('2d')!.fillRect(0, 0, 800, 900);
    return canvas.toDataURL();
  });
  return { name: 'wide.png', mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1], 'base64') };
}

async function addAContact(page: Page) {
  const dialog = page.getByRole('dialog');
  await link(page, 'New contact').click();
  await fill(page, { 'First name': 'Çağla', 'Last name': 'Işık', Company: 'Lumen', 'Job title': 'Buyer' });
  await fill(page, { Email: 'cagla@lumen.example', Phone: '0532 123 45 67' });
  await expect(message(page, 'Possible duplicate')).toContainText('Cem Yalçın');
  await fill(page, {
    Phone: '+90 555 000 11 22',
    Nickname: 'Çağ',
    Address: 'Gül Sokak 2',
    Notes: '<b>Met</b> in May',
  });
  await expect(message(page, 'Possible duplicate')).toHaveCount(0);
  await button(page, 'Add another email').click();
  await page.keyboard.type('home');
  await button(page, 'Add another phone').click();
  await fill(page, { 'Phone 2': '+44 (0)20 7946 0000 ext. 12', 'Label of Phone 2': 'Office' });
  await page.getByRole('combobox', { name: 'Day' }).selectOption('3');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(dialog).toContainText('Choose a PNG, JPEG');
  await dialog.locator('input[type=file]').setInputFiles(await largePhoto(page));
  await expect(page.getByRole('img', { name: 'Photo' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();

  await button(page, 'Add').click();
  await expect(dialog).toContainText('Please enter a valid email');
  await expect(dialog).toContainText('Choose a day and a month that exist');
  await expectAccessible(page);
  await fill(page, { 'Email 2': 'cagla@home.example' });
  await page.getByRole('combobox', { name: 'Month' }).selectOption('February');
  await button(page, 'Add').click();
  await expect(dialog).toHaveAccessibleName('Çağla Işık');

  await page.reload();
  await expect(dialog.getByRole('listitem')).toHaveText([
    'Email · Preferredcagla@lumen.example',
    'Emailcagla@home.example',
    'Phone · Preferred+90 555 000 11 22',
    'Office+44 (0)20 7946 0000 ext. 12',
    'AddressGül Sokak 2',
    'BirthdayFebruary 3',
    'NicknameÇağ',
    'Notes<b>Met</b> in May',
  ]);
  await expect(link(page, /ext\. 12/)).toHaveAttribute('href', 'tel:+442079460000');
  await expect(dialog.locator('img')).toHaveJSProperty('naturalWidth', 320);
  await expectAccessible(page);
}

async function editAndUseIt(page: Page) {
  await link(page, 'Edit').click();
  await fill(page, { Year: '1990' });
  await button(page, 'Remove Phone 2').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles(await largePhoto(page));
  await expect(page.getByRole('img', { name: 'Photo' })).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('February 3, 1990');
  await expect(page.getByRole('dialog')).not.toContainText('Office');
  await expect(page.getByRole('dialog').locator('img')).toHaveJSProperty('naturalWidth', 320);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy: Phone').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('+90 555 000 11 22');
  await page.keyboard.press('Escape');
  await link(page, /^Frequent/).click();
  await expect(names(page)).toHaveCount(6);
  await page.getByRole('searchbox', { name: 'Search contacts' }).fill('ISIK');
  await expect(names(page)).toHaveText(['Çağla Işık']);
}

test.describe('west of Greenwich', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });
  test('a guest adds a contact on Mirage', { tag: '@journey' }, async ({ page }) => {
    await page.goto('apps/contacts');
    await addAContact(page);
  });
});

serverTest.describe('east of it', () => {
  serverTest.use({ timezoneId: 'Pacific/Auckland' });
  serverTest('a user edits and uses a contact on the server', async ({ page, startServer }) => {
    const { url } = await startServer(['--demo']);
    const staff = await signedInClient(url, 'staff');
    await staff.post('contacts-app/add-contact', {
      newContact: {
        name: 'Çağla',
        lastName: 'Işık',
        phone: '+90 555 000 11 22',
        otherPhones: [{ label: 'Office', value: '+44 20 7946 0000' }],
        birthday: '--02-03',
      },
    });
    await page.goto(`${url}apps/contacts`);
    await submitLogin(page, 'staff');
    await expect(page).toHaveURL(/contacts\/all$/);
    await link(page, 'Çağla Işık').click();
    await expect(page.getByRole('dialog')).toContainText(/Office.*BirthdayFebruary 3/);
    await editAndUseIt(page);
  });
});

test('mail writes to a contact from their card, and suggests contacts in its address fields', async ({
  page,
}) => {
  await page.goto('apps/contacts/all');
  await link(page, 'Owen Gallagher').click();
  await link(page, 'Send mail').click();
  await expect(draft(page).getByTitle('owen@cedarfreight.example')).toHaveText('Owen Gallagher');
  await addressField(page, 'To').fill('nwosu');
  const options = page.getByRole('option');
  await expect(options).toHaveText([/adaeze@harbourline\.example$/, /adaeze@nwosu\.example$/]);
  await expect(options.first().locator('img')).toHaveAttribute('src', /^data:image/);
  await options.last().click();
  await expect(draft(page).getByTitle('adaeze@nwosu.example')).toHaveText('Adaeze Nwosu');

  await mainMenu(page).getByRole('link', { name: 'Contacts' }).click();
  await link(page, /^Frequent/).click();
  await expect(link(page, 'Owen Gallagher')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search' }).fill('akinci');
  // The team's book has a copy.
  await page
    .getByRole('option', { name: /^Çetin Akıncı/ })
    .first()
    .click();
  await expect(page.getByRole('dialog', { name: 'Çetin Akıncı' })).toBeVisible();
});

test('the list follows the alphabet of the language, and fits a phone in Arabic', async ({ page }) => {
  await page.goto(`${withSettings('apps/contacts/all', { language: 'tr' })}&size=2&page=3`);
  await expect(names(page)).toHaveText(['Clara Whitfield', 'Çetin Akıncı']);
  await page.setViewportSize(phone);
  await page.goto(withSettings('apps/contacts/all', { language: 'ar' }));
  await expect(names(page).first()).toHaveText('أحمد الخطيب');
  await expectNoSidewaysScroll(page);
  await names(page).first().click();
  await expect(link(page, '+962 6 555 0146')).toHaveCSS('direction', 'ltr');
  await expectAccessible(page);
});
