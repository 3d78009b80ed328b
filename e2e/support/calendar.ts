import { expect, type Locator, type Page } from '@playwright/test';
import { openDevtools } from './devtools';

export const button = (page: Page | Locator, name: string) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) =>
  page.getByRole('dialog').getByLabel(new RegExp(`^${name}(\\s\\*)?$`));
export const grid = (page: Page) => page.getByRole('application');
export const events = (page: Page, title: string) =>
  grid(page).getByRole('button', { name: new RegExp(`^${title}`) });

/** The days and times that the grid says an event has, such as "January 6, 2:00 – 3:00 PM", without the weekdays. */
export async function expectTimes(page: Page, title: string, times: string[]) {
  const read = async () =>
    (
      await grid(page).locator('[data-event]', { hasText: title }).locator('> :last-child').allTextContents()
    ).map((text) => text.replace(/\s/g, ' ').replace(/^, |\w+day, |, (Repeats|Team)/g, ''));
  await expect.poll(read).toEqual(times);
}

export async function choose(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
}

export async function submit(page: Page, values: Record<string, string>, name = 'Add') {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function boxOf(locator: Locator) {
  await expect(locator).toBeVisible();
  return (await locator.boundingBox())!;
}

interface Point {
  x: number;
  y: number;
}

export async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

/** A point in the free part of a month's day. */
export async function dayCell(page: Page, date: string): Promise<Point> {
  const { x, y } = await middleOf(grid(page).locator(`time[datetime="${date}"]`));
  return { x, y: y + 70 };
}

/** A point just inside the half hour that starts at `hour`, in a week's column. */
export async function slot(page: Page, column: number, hour: number): Promise<Point> {
  const { x, y, width, height } = await boxOf(page.locator('.rbc-day-slot').nth(column));
  return { x: x + width / 2, y: y + (height * (hour + 0.25)) / 24 };
}

export async function drag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 6, from.y);
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await expect(page.locator('.is-draft').first()).toBeVisible();
  await page.mouse.up();
}

export async function dragByTouch(page: Page, from: Point, to: Point) {
  const device = await openDevtools(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await expect(page.locator('.is-draft').first()).toBeVisible();
  await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await device.detach();
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
