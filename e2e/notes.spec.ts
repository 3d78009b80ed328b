import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { otherAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';

const button = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const cards = (page: Page) => page.getByRole('article');
const open = (page: Page, name: string) =>
  card(page, name)
    .getByRole('link')
    .click({ position: { x: 9, y: 9 } });
const view = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Views and labels' }).getByRole('link', { name }).click();
const saved = (page: Page) => expect(page.getByRole('status').filter({ hasText: /^Saved$/ })).toBeVisible();

async function finish(page: Page) {
  await button(page, 'Done').click();
  await expect(button(page, 'Done')).toHaveCount(0);
}

async function takeANote(page: Page) {
  await button(page, 'Take a note…').click();
  await page.keyboard.type('<b>Before</b> May');
  await field(page, 'Title').fill('Balcony');
  await button(page, 'Add a checklist').click();
  await page.keyboard.type('Soil\nSeeds\n');
  await page.keyboard.press('Backspace');
  await page.locator('input[type=file]').setInputFiles({
    name: 'pot.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="10"/>'),
  });
  // The image pushes the buttons down as it arrives.
  await expect(page.getByRole('img', { name: 'Image' }).first()).toHaveJSProperty('naturalWidth', 40);
  await button(page, 'Labels').click();
  await page.getByRole('menuitemcheckbox', { name: 'Family' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Remind me').click();
  await page.getByLabel('Date and time').fill('2001-01-01T09:00');
  await button(page, 'Set').click();
  await expect(page.getByText('Choose a time that is still to come')).toBeVisible();
  await page.getByRole('button', { name: /^In a week/ }).click();
  await finish(page);
  await expect(card(page, 'Balcony').getByRole('img')).toHaveJSProperty('naturalWidth', 40);
}

async function tidyUp(page: Page) {
  const note = card(page, 'Balcony');
  await note.getByRole('checkbox', { name: 'Soil' }).click();

  await button(page, 'Edit labels').click();
  await button(page, 'New label').click();
  await expect(button(page.getByRole('dialog', { name: 'New label' }), 'Add')).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Edit “Family”').click();
  await field(page, 'Name').fill('Home');
  await button(page, 'Save').click();
  await button(page, 'Delete “Home”').click();
  await button(message(page, 'Label deleted'), 'Undo').click();
  await view(page, 'Home');
  await expect(cards(page)).toHaveCount(3);
  await page.reload();
  await expect(cards(page).first()).toContainText(/Balcony<b>Before<\/b> MaySoilSeeds.*9:00.AMHome/);
  await expect(note.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Soil');
  await expect(note.getByRole('img')).toHaveJSProperty('naturalWidth', 40);

  await open(page, 'Balcony');
  await field(page, 'Text').fill('Before June');
  await button(page.getByRole('dialog'), 'Archive').click();
  await view(page, 'Archive');
  await expect(cards(page)).toHaveCount(3);
  await button(note, 'Delete').click();
  await expect(note).toHaveCount(0);
  await button(message(page, 'Note deleted'), 'Undo').click();
  await expect(note).toContainText('Before June');
  await button(note, 'Take out of the archive').click();
  await view(page, 'Notes');
  await page.getByRole('searchbox').fill('IŞIK');
  await expect(cards(page)).toHaveText([/İstanbul trip/]);
}

test('a day with notes, in the browser', { tag: '@journey' }, async ({ page }) => {
  await page.goto('apps/notes');
  await takeANote(page);
  await tidyUp(page);
});

serverTest(
  'on the server it takes a note, and a visitor never asks for reminders',
  async ({ page, startServer }) => {
    const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
    const asked: string[] = [];
    page.on('request', (request) => request.url().includes('/api/notes-app/') && asked.push(request.url()));
    await page.goto(`${url}nowhere`);
    await page.waitForLoadState('networkidle');
    await page.goto(`${url}apps/notes`);
    await expect(page.getByLabel('Username or email')).toBeVisible();
    expect(asked).toEqual([]);
    await submitLogin(page, 'staff');
    await takeANote(page);
  },
);

test('a note that full storage refuses stays open, and leaving it asks first', async ({ page }) => {
  await page.goto('apps/notes');
  await open(page, 'Groceries');
  await field(page, 'Text').fill('From the market');
  await saved(page);
  await expectAccessible(page);

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field(page, 'Text').fill('Not stored');
  await expect(button(page, 'Not saved. Try again')).toBeVisible();
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(
    false,
  );
  await button(page, 'Done').click();
  await button(page, 'Discard').click();
  await expect(card(page, 'Groceries')).toContainText('From the market');
});

test('two tabs keep both edits or ask, and only one shows a reminder, in another app', async ({
  page,
  context,
}) => {
  await context.clock.install();
  await page.goto('apps/notes');
  await open(page, 'Lentil soup');
  await expect(field(page, 'Title')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(field(other, 'Title')).toBeVisible();

  async function typeInBoth(mine: [string, string], theirs: [string, string]) {
    // With the clock stopped, neither tab saves before the other has typed.
    await context.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await field(page, mine[0]).fill(mine[1]);
    await field(other, theirs[0]).fill(theirs[1]);
    await context.clock.resume();
  }
  await typeInBoth(['Title', 'Soup'], ['Text', 'More lemon']);
  await expect(field(page, 'Text')).toHaveValue('More lemon');
  await expect(field(other, 'Title')).toHaveValue('Soup');
  const tabs = [page, other];
  const showing = async (text: string) => {
    const counts = await Promise.all(tabs.map((tab) => tab.getByText(text).count()));
    return tabs.filter((_tab, index) => counts[index] > 0);
  };
  await typeInBoth(['Text', 'Mint'], ['Text', 'Dill']);
  await expect.poll(async () => (await showing('This was changed elsewhere')).length).toBe(1);
  const [loser] = await showing('This was changed elsewhere');
  await loser.getByRole('radio', { name: /^Keep both/ }).check();
  await button(loser, 'Save these').click();
  await saved(loser);
  for (const tab of tabs) await expect(field(tab, 'Text')).toHaveValue(/^(Mint\nDill|Dill\nMint)$/);

  await button(page, 'Remind me').click();
  await page.getByRole('button', { name: /^In an hour/ }).click();
  await expect(other.getByRole('dialog').getByRole('time')).toBeVisible();
  for (const tab of tabs) {
    await finish(tab);
    await tab.getByRole('navigation', { name: 'Main menu' }).getByRole('link', { name: 'To-Do' }).click();
    await expect(tab.getByRole('heading', { name: 'To-Do' })).toBeVisible();
  }
  await context.clock.fastForward('01:01:00');
  await expect.poll(async () => (await showing('Reminder: Soup')).length).toBe(1);
  const [reminded] = await showing('Reminder: Soup');
  await reminded.reload();
  await button(message(reminded, 'Reminder: Soup'), 'Open').click();
  await field(reminded, 'Title').fill('Soup again');
  await saved(reminded);
  expect(await showing('Reminder: Soup')).toEqual([]);
});

test('in Arabic the cards and the dialog run from the right, and fit a phone', async ({ page }) => {
  await page.goto(withSettings('apps/notes', { language: 'ar' }));
  await expect(cards(page)).toHaveCount(10);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  const [first, second] = await Promise.all([0, 1].map((index) => cards(page).nth(index).boundingBox()));
  expect(first!.x).toBeGreaterThan(second!.x);
  await expectAccessible(page);
  await page.setViewportSize(phone);
  await expectNoSidewaysScroll(page);
  await open(page, 'Groceries');
  await button(page, 'التصنيفات').click();
  await expect(page.getByRole('menu')).toHaveCSS('direction', 'rtl');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCSS('direction', 'rtl');
  await button(page.getByRole('dialog'), 'أرشفة').click();
  await expect(message(page, 'تمت أرشفة الملاحظة')).toHaveCSS('direction', 'rtl');
});
