import { text } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import { mainMenu, message, signIn, userMenu } from './actions';
import {
  addressField,
  attach,
  bodyField,
  button,
  draft,
  mailLink,
  mailList,
  mailRow,
  openView,
} from './mail';

export const LAUNCH = 'Launch plan for the spring catalogue';
export const ROOM = 'Room for the İzmir workshop';
export const RECEIPT = 'Receipt for invoice 2041';
export const badge = (page: Page) => mainMenu(page).getByRole('link', { name: /^Mail/ });
export const article = (page: Page) => page.getByRole('article');
const bulk = (page: Page, name: string) =>
  page
    .getByRole('group', { name: 'Actions for the selection' })
    .getByRole('button', { name, exact: true })
    .click();

async function select(page: Page, name: string) {
  await button(page, 'Select').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

export async function openInbox(page: Page, url: string, name: string) {
  await signIn(page, name, { site: url, at: 'pages/errors/error-404' });
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: 'Inbox' }).click();
  await expect(mailLink(page, LAUNCH)).toBeVisible();
}

export async function sortTheInbox(page: Page) {
  await expect(badge(page)).toHaveText('Mail3');
  await page.keyboard.press('j');
  await expect(article(page)).toContainText('The printer has confirmed');
  await page.keyboard.press('j');
  await expect(article(page)).toContainText('top floor');
  await expect(badge(page)).toHaveText('Mail1');
  await page.keyboard.press('Delete');
  await expect(article(page)).toContainText(RECEIPT);
  await message(page, 'Message moved to Trash').getByRole('button', { name: 'Undo' }).click();
  await expect(mailLink(page, ROOM)).toBeVisible();
  await page.keyboard.press('k');
  await expect(article(page)).toContainText(ROOM);
  await page.keyboard.press('u');
  await expect(badge(page)).toHaveText('Mail1');

  await button(page, 'Edit labels').click();
  await button(page, 'New label').click();
  await page.getByLabel('Name').fill('Travel');
  await button(page, 'Add').click();
  await button(page, 'Close').click();
  for (const [subset, count] of Object.entries({ All: 7, Read: 6, Unread: 1, None: 0, Starred: 2 })) {
    await select(page, subset);
    await expect(mailList(page).getByRole('checkbox', { checked: true })).toHaveCount(count);
  }
  await bulk(page, 'Labels');
  await page.getByRole('menuitemcheckbox', { name: 'Travel' }).click();
  await page.keyboard.press('Escape');
  await openView(page, 'Travel');
  await expect(mailList(page).getByRole('listitem')).toHaveCount(2);

  await page.getByRole('searchbox').fill('lift is working');
  await button(page, 'Search all folders').click();
  await expect(mailLink(page, 'The lift is working again')).toBeVisible();
  await openView(page, 'Travel');
  await expect(mailList(page).getByRole('listitem')).toHaveCount(2);
  await page.getByRole('searchbox').fill('izmir');
  await expect(mailList(page).getByRole('listitem')).toHaveCount(1);
  await select(page, 'All');
  await bulk(page, 'Move to a folder');
  await page.getByRole('menuitem', { name: 'Trash' }).click();
  await openView(page, 'Trash');
  await mailRow(page, ROOM).getByRole('checkbox').check();
  await bulk(page, 'Delete permanently');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete permanently' }).click();
  await expect(mailList(page).getByRole('link')).toHaveText(['The lift is working again']);
  await openView(page, 'Inbox');
  await expect(mailList(page).getByRole('listitem')).toHaveCount(6);
}

export async function writeToStaff(page: Page) {
  await page.getByRole('link', { name: 'Compose' }).click();
  await expect(addressField(page)).toBeFocused();
  await page.keyboard.type('cagri');
  await expect(page.getByRole('option')).toContainText(['staff@example.com']);
  await page.keyboard.press('Enter');
  await button(page, 'Bcc').click();
  await page.keyboard.type('admin@example.com,');
  await draft(page).getByLabel('Subject').fill('Proofs');
  await attach(page, 'çizim.txt', 'page one');
  await bodyField(page).click();
  await button(page, 'Bold').click();
  await page.keyboard.type('Urgent');
}

/** Leaves before the pause that saves. */
export async function leaveAndReturn(page: Page) {
  await mailLink(page, LAUNCH).click();
  await expect(article(page)).toContainText(LAUNCH);
  await page.goBack();
  await expect(bodyField(page)).toHaveText('Urgent');
  await page.reload();
  await expect(bodyField(page).locator('strong')).toHaveText('Urgent');
}

export async function sendToStaff(page: Page) {
  await bodyField(page).press('Control+Enter');
  await expect(message(page, 'Message sent')).toBeVisible();
  await openView(page, 'Sent');
  await expect(mailRow(page, 'Proofs')).toContainText('Çağrı Işık');
}

export async function answerAsStaff(page: Page) {
  await mailLink(page, 'Proofs').click();
  await expect(article(page).locator('strong')).toHaveText('Urgent');
  await expect(article(page)).not.toContainText('Bcc');
  const download = page.waitForEvent('download');
  await article(page).getByRole('button', { name: 'çizim.txt' }).click();
  expect(await text(await (await download).createReadStream())).toBe('page one');
  await page.keyboard.press('r');
  await expect(bodyField(page)).toBeFocused();
  await page.keyboard.type('On it');
  await button(page, 'Send').click();
  await expect(message(page, 'Message sent')).toBeVisible();
  await expect(article(page)).toContainText('Urgent');
}
