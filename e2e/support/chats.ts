import { expect, type Locator, type Page } from '@playwright/test';

export const chatRow = (page: Page, name: string) =>
  page.getByRole('main').getByRole('listitem').getByRole('button', { name });
export const composer = (within: Page | Locator) => within.getByPlaceholder('Type your message');
export const bubbles = (within: Page | Locator) => within.getByRole('log').getByRole('paragraph');

export async function type(within: Page | Locator, text: string) {
  await composer(within).fill(text);
  await composer(within).press('Enter');
  await expect(composer(within)).toHaveValue('');
}

/** Sends a message, and waits until it is stored. */
export async function say(within: Page | Locator, text: string) {
  await type(within, text);
  await expect(bubbles(within).last()).toHaveText(text);
  await expect(within.getByText(/^(Sending…|Not sent)$/)).toHaveCount(0);
}
