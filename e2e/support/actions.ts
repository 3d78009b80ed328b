import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Locator, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { openDevtools } from './devtools';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const phone = { width: 390, height: 844 };

export const userMenu = (page: Page) => page.getByRole('button', { name: /^User menu/ });
export const mainMenu = (page: Page) => page.getByRole('navigation', { name: 'Main menu' });
export const message = (page: Page, text: string | RegExp) =>
  page.getByRole('alert').filter({ hasText: text });

/** Runs in the page. */
function noteMessages() {
  const isNoting = 'shownMessages' in window;
  Object.assign(window, { shownMessages: new Set() });
  if (isNoting) return;
  new MutationObserver(() => {
    for (const alert of document.querySelectorAll('[role=alert]'))
      if (alert.checkVisibility()) (window as any).shownMessages.add(alert.textContent);
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** For a message that goes after two seconds, and so can come and go between two looks. `act` may load a page. */
export async function expectBriefMessage(page: Page, text: string | RegExp, act: () => Promise<unknown>) {
  await page.addInitScript(noteMessages);
  await page.evaluate(noteMessages);
  await act();
  await expect.poll(() => page.evaluate(() => [...(window as any).shownMessages].join('\n'))).toMatch(text);
}

/** An address that opens with these settings. */
export const withSettings = (address: string, settings: object) =>
  `${address}?defaultSettings=${encodeURIComponent(JSON.stringify(settings))}`;

/** Changes a guest's settings as another tab would, which spares a page load. */
export const changeSettings = (page: Page, changes: object) =>
  page.evaluate(async (settings) => {
    const key = 'dashloom:local';
    localStorage.setItem(key, JSON.stringify({ version: 1, settings }));
    dispatchEvent(new StorageEvent('storage', { key }));
    await new Promise(requestAnimationFrame);
  }, changes);

/** Goes to an address as a link would, which spares a page load. Expect next what the page before did not show. */
export const moveTo = (page: Page, address: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);

/** Fills in and sends the sign-in form that is on screen. */
export async function submitLogin(page: Page, name: string, password = name) {
  await page.getByLabel('Username or email').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
}

/** With `at`, it ends there as if that page had asked for the sign-in, which spares a load and the dashboard's charts. */
export async function signIn(
  page: Page,
  name = 'admin',
  { at, site = '' }: { at?: string; site?: string } = {},
) {
  await page.goto(`${site}login`);
  if (at)
    await page.evaluate((from) => {
      history.replaceState({ ...history.state, usr: { from } }, '');
      dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    }, `/${at}`);
  await submitLogin(page, name);
  if (at) await expect(page).toHaveURL((url) => url.pathname.endsWith(`/${at}`));
  await expect(userMenu(page)).toHaveAccessibleName(/: (?!Guest)/);
}

export async function signOut(page: Page) {
  await userMenu(page).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(userMenu(page)).toHaveAccessibleName('User menu: Guest');
}

/** Fails on anything that axe-core finds, whatever its impact. */
export async function expectAccessible(page: Page) {
  // Once for each document, since starting axe takes longer than most checks do.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const faults = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof Axe }).axe.run({
      resultTypes: ['violations'],
      // Menus and tooltips are rendered at the end of the body, outside every landmark.
      rules: { region: { enabled: false } },
    });
    return violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join('\n')}`,
    );
  });
  expect(faults).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    page.evaluate(() =>
      Math.max(
        ...[document.documentElement, document.querySelector('main')!].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      ),
    );
  await expect.poll(overflow).toBe(0);
}

/** The Enter that confirms an input method's word: during the composition, and as Safari sends it, after. */
export async function pressImeEnter(field: Locator) {
  const keyboard = await openDevtools(field.page());
  const enter = (windowsVirtualKeyCode: number) =>
    keyboard.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode,
    });
  await field.focus();
  await enter(229);
  await keyboard.send('Input.imeSetComposition', { text: 'あ', selectionStart: 1, selectionEnd: 1 });
  await enter(13);
  await keyboard.send('Input.imeSetComposition', { text: '', selectionStart: 0, selectionEnd: 0 });
}
