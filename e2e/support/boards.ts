import { expect, type Locator, type Page } from '@playwright/test';
import { openDevtools } from './devtools';

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const list = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const card = (page: Page, name: string) => page.locator('[data-lane]').getByRole('link', { name });

export const expectLists = (page: Page, names: string[]) =>
  expect(page.locator('[data-lane] h2')).toHaveText(names);
export const expectCards = (page: Page, name: string, starts: string[]) =>
  expect(list(page, name).getByRole('link')).toHaveText(starts.map((start) => new RegExp(`^${start}`)));

export async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** Opens a composer, enters each text, and closes it. */
export async function add(scope: Page | Locator, title: string, ...texts: string[]) {
  await button(scope, title).click();
  const input = scope.locator('input:focus');
  for (const text of texts) {
    await input.fill(text);
    await input.press('Enter');
  }
  await input.press('Escape');
}

async function pointIn(target: Locator, [across, down] = [0.5, 0.5]) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width * across, y: y + height * down };
}

/** Drags to a point of the target, given in shares of its width and height. */
export async function drag(by: 'mouse' | 'touch', source: Locator, target: Locator, at?: [number, number]) {
  const page = source.page();
  const lifted = page.locator('[data-lifted]');
  await source.hover();
  const [from, to] = [await pointIn(source), await pointIn(target, at)];
  if (by === 'mouse') {
    await page.mouse.down();
    await page.mouse.move(from.x + 10, from.y);
    await expect(lifted).toHaveCount(1);
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  } else {
    const device = await openDevtools(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await expect(lifted).toHaveCount(1);
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await device.detach();
  }
  await expect(page.locator('[data-lifted], [data-dnd-dragging]')).toHaveCount(0);
}

export async function moveByKeys(source: Locator, ...arrows: string[]) {
  await source.focus();
  for (const key of ['Space', ...arrows, 'Space']) await source.page().keyboard.press(key);
}
