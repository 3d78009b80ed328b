import type { Page } from '@playwright/test';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  phone,
  submitLogin,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { makeABoard, workADay } from './support/boardDay';
import { add, button, card, drag, expectCards, expectLists, field, list, moveByKeys } from './support/boards';
import { otherAppsConfig, test as serverTest } from './support/server';
import { expect, test } from './support/test';
import { openDevtools } from './support/devtools';

const boards = 'apps/scrumboard/boards';

async function openSample(page: Page, settings = {}) {
  await page.goto(withSettings(boards, settings));
  await page.getByRole('link', { name: /^Customer workshop/ }).click();
  await expectLists(page, ['To do', 'Doing', 'Done']);
}

test.describe('west of Greenwich', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });
  test("a guest does a day's work on Mirage", { tag: '@journey' }, async ({ page }) => {
    await page.goto(boards);
    await workADay(page);
  });
});

serverTest.describe('east of it', () => {
  // The browser logs the conflict, and the last read of an open card or board that is deleted.
  serverTest.use({ timezoneId: 'Pacific/Auckland', expectedErrors: /status of 40[49]/ });
  serverTest('on the server it carries two users on one board', async ({ page, browser, startServer }) => {
    const { url } = await startServer(['--config', otherAppsConfig, '--demo']);
    const other = await browser.newPage();
    for (const [tab, name] of [
      [page, 'staff'],
      [other, 'admin'],
    ] as const) {
      await tab.goto(url + boards);
      await submitLogin(tab, name);
    }
    await makeABoard(page, 'Poster', 'Venue');
    await button(page, 'Manage members').click();
    await page.getByRole('dialog').getByRole('button', { name: /^Add / }).click();
    await button(page.getByRole('dialog'), 'Close').click();
    await other.getByRole('link', { name: /^Launch/ }).click();
    await expectCards(other, 'To do', ['Poster', 'Venue']);

    // One holds a card while the other adds one and moves another.
    await card(page, 'Venue').press('Space');
    await page.keyboard.press('ArrowRight');
    await add(list(other, 'To do'), 'Add a card', 'Tickets');
    await moveByKeys(card(other, 'Poster'), 'ArrowRight');
    await expectCards(page, 'Done', ['Poster']);
    await page.keyboard.press('Space');
    for (const tab of [page, other]) {
      await expectCards(tab, 'To do', ['Tickets']);
      await expectCards(tab, 'Done', ['Poster', 'Venue']);
    }

    await card(page, 'Tickets').click();
    await field(page, 'Description').fill('Mine');
    await card(other, 'Tickets').click();
    await field(other, 'Description').fill('Theirs');
    await button(other, 'Save').click();
    await expect(button(other, 'Save')).toBeHidden();
    await button(page, 'Save').click();
    await expect(page.getByRole('radio', { name: 'The other version Theirs' })).toBeVisible();

    const boardId = new URL(page.url()).pathname.split('/')[4];
    await (
      await signedInClient(url, 'staff')
    ).post('scrumboard-app/member/remove', { boardId, memberId: 'admin' });
    await expect(other.getByText('It does not exist, or it has been deleted.')).toBeVisible();
    await other.close();
  });
});

for (const [language, forward, farSide] of [
  ['en', 'ArrowRight', 0.8],
  ['ar', 'ArrowLeft', 0.2],
] as const) {
  test.describe(`in ${language}`, () => {
    test.use({ hasTouch: true });
    test('cards and lists land where mouse, touch and keyboard drop them', async ({ page }) => {
      await openSample(page, { language });
      await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
      await drag('mouse', card(page, 'Print'), card(page, 'Agree'), [0.5, 0.2]);
      await expectCards(page, 'Doing', ['Print', 'Agree']);
      await drag('touch', card(page, 'Book'), card(page, 'Reserve'), [0.5, 0.8]);
      await expectCards(page, 'Done', ['Reserve', 'Book']);
      await moveByKeys(card(page, 'Ask'), forward, 'ArrowDown');
      await expectCards(page, 'Doing', ['Print', 'Ask', 'Agree']);
      await expect(card(page, 'Ask')).toBeFocused();

      await drag('mouse', button(page, 'To do'), list(page, 'Doing'), [farSide, 0.5]);
      await expectLists(page, ['Doing', 'To do', 'Done']);
      await drag('touch', button(page, 'Done'), list(page, 'Doing'), [1 - farSide, 0.5]);
      await expectLists(page, ['Done', 'Doing', 'To do']);
      await moveByKeys(button(page, 'Done'), forward);
      await expectLists(page, ['Doing', 'Done', 'To do']);
      await expect(button(page, 'Done')).toBeFocused();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });
  });
}

test('a card dragged under a filter moves alone, and the hidden ones keep their order', async ({ page }) => {
  await openSample(page);
  await button(page, 'Labels').click();
  await page.getByRole('menuitemcheckbox', { name: 'Venue' }).click();
  await page.keyboard.press('Escape');
  await expectCards(page, 'To do', ['Print', 'Ask']);
  await moveByKeys(card(page, 'Print'));
  await drag('mouse', card(page, 'Reserve'), card(page, 'Ask'), [0.5, 0.2]);
  await drag('mouse', card(page, 'Ask'), card(page, 'Print'), [0.5, 0.2]);
  await button(page, 'Clear filters').click();
  await expectCards(page, 'To do', ['Ask', 'Print', 'Book', 'Reserve']);

  const undo = (text: string) => button(message(page, text), 'Undo').click();
  await undo('Card moved');
  await expectCards(page, 'To do', ['Print', 'Book', 'Reserve', 'Ask']);
  const lists = await page.locator('[data-lane] h2').allTextContents();
  await moveByKeys(button(page, 'To do'), 'ArrowRight');
  await expect(page.locator('[data-lane] h2').nth(1)).toHaveText('To do');
  await undo('List moved');
  await expectLists(page, lists);
});

test("an input method's Enter adds no card, and the text outlasts a reload", async ({ page }) => {
  await openSample(page);
  await button(list(page, 'Done'), 'Add a card').click();
  await field(page, 'Card name').fill('にほん');
  const device = await openDevtools(page);
  await device.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 229,
  });
  await page.reload();
  await expect(field(page, 'Card name')).toHaveValue('にほん');
  await expectCards(page, 'Done', ['Reserve']);
});

test.describe('at 23:30 in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles', viewport: phone });
  test('a card due today is not overdue, and every screen is accessible on a phone', async ({ page }) => {
    await page.clock.setFixedTime('2030-01-07T07:30:00Z');
    await page.goto(boards);
    await expect(page.getByText('The fix is on staging')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Checkout redesign/ }).click();
    await expect(card(page, 'Wallet').locator('time')).toHaveText('Today');
    await expect(card(page, 'webhook').locator('time')).toHaveText('Jan 5 · Overdue');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await card(page, 'One-page').click();
    await expect(page.getByText('Can the flat number')).toBeVisible();
    await expectAccessible(page);
  });
});
