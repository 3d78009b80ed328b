import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { pdfOf } from './support/pdf';
import { otherAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';

const ADDRESS = 'apps/file-manager';
const BYTES = Buffer.from(Array.from({ length: 256 }, (_, index) => index));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const names = (page: Page) => page.getByLabel('Files', { exact: true }).getByRole('link');
const nameField = (page: Page) => page.getByRole('textbox', { name: 'Name' });
const details = (page: Page) => page.getByRole('region', { name: 'Details' });
const undo = (page: Page, text: RegExp) => message(page, text).getByRole('button', { name: 'Undo' }).click();
const file = (name: string, content: string | Buffer = name, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

async function upload(page: Page, ...files: ReturnType<typeof file>[]) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Upload').click();
  await (await chooser).setFiles(files);
}

async function act(page: Page, name: string, action: string) {
  await button(page, `Actions for ${name}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function uploadAndDownload(page: Page) {
  await button(page, 'New folder').click();
  await nameField(page).fill('Scans');
  await page.keyboard.press('Enter');
  await link(page, 'Scans').click();
  await expect(page.getByText('This folder is empty')).toBeVisible();

  await upload(page, file('10.bin'), file('2.bin'), file('2.bin', BYTES), file('10.bin'), file('2.bin'));
  for (const [percent, choice] of [
    ['40', 'Replace'],
    ['60', 'Keep both'],
    ['80', 'Cancel'],
  ]) {
    await expect(page.getByRole('progressbar', { includeHidden: true })).toHaveAttribute(
      'aria-valuenow',
      percent,
    );
    await button(page, choice).click();
  }
  await expect(names(page)).toHaveText(['2.bin', '10 (2).bin', '10.bin']);
  const download = page.waitForEvent('download');
  await act(page, '2.bin', 'Download');
  expect(readFileSync(await (await download).path())).toEqual(BYTES);

  await upload(page, file('plan.pdf', pdfOf('First', 'Second'), 'application/pdf'));
  await act(page, 'plan.pdf', 'Preview');
  await page.getByRole('dialog').getByRole('button', { name: 'Next page' }).click();
  await expect(page.locator('canvas')).toHaveText('Second');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
}

async function tidyUp(page: Page) {
  await act(page, '2.bin', 'Rename');
  await nameField(page).fill('10.bin');
  await button(page, 'Save').click();
  await expect(page.getByText('This name is already in use here')).toBeVisible();
  await nameField(page).fill('Lease.bin');
  await button(page, 'Save').click();
  await link(page, 'My files').click();
  const zip = page.waitForEvent('download');
  await act(page, 'Scans', 'Download as a zip');
  expect(Buffer.from(unzipSync(readFileSync(await (await zip).path()))['Scans/Lease.bin'])).toEqual(BYTES);
  await act(page, 'Scans', 'Move');
  await expect(button(page, 'Scans')).toBeDisabled();
  await button(page, 'Finance').click();
  await button(page, 'Move here').click();
  await expect(message(page, /Moved.*Scans/)).toBeVisible();
  await act(page, 'Finance', 'Delete');
  await undo(page, /Deleted.*Finance/);
  await expect(link(page, 'Finance')).toBeVisible();

  await page.reload();
  await page.getByRole('searchbox').fill('lease');
  await link(page, 'Lease.bin').click();
  await expect(details(page)).toContainText(/256 bytes.*Finance.*Scans/);
  await expect(details(page)).not.toContainText('Never');
}

test('a day with files in the browser, where previews run nothing', { tag: '@journey' }, async ({ page }) => {
  await page.goto(ADDRESS);
  await uploadAndDownload(page);
  await tidyUp(page);
  await expectAccessible(page);

  await button(page, 'Clear the search').click();
  const script = '<script>console.error("It ran")</script>';
  const dropped = [
    ['page.html', `<h1>Hello</h1>${script}`, 'text/html'],
    [
      'art.svg',
      `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${script}</svg>`,
      'image/svg+xml',
    ],
  ];
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, content, type] of files) transfer.items.add(new File([content], name, { type }));
    return transfer;
  }, dropped);
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await button(page, 'Show as a grid').click();
  await expect(page.getByRole('list', { name: 'Files' })).toContainText('art.svg');
  await link(page, 'page.html').click();
  await expect(details(page).locator('pre')).toHaveText(dropped[0][1]);
  await act(page, 'art.svg', 'Preview');
  const image = page.getByRole('img', { name: 'art.svg' });
  await expect(image).toHaveJSProperty('naturalWidth', 9);
  await expect(image).toHaveAttribute('src', /^data:/);
});

serverTest.describe(() => {
  serverTest.use({ expectedErrors: /status of 40[09]/ });
  serverTest('files go up and come down on the server', async ({ page, startServer }) => {
    const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
    await page.goto(url + ADDRESS);
    await submitLogin(page, 'staff');
    await uploadAndDownload(page);
  });
});

test('in Arabic on a phone, a name keeps its order, and the palette finds it', async ({ page }) => {
  const name = '+90 532 123 45 67.txt';
  await page.setViewportSize(phone);
  await page.goto(withSettings(`${ADDRESS}/root/new`, { language: 'ar' }));
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await expect(link(page, name).getByText(name)).toHaveCSS('direction', 'ltr');
  await expectNoSidewaysScroll(page);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('532 123');
  await page.getByRole('option', { name }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
});
