import type { Page } from '@playwright/test';

const altered = new WeakSet<Page>();

/** Chromium's own protocol, for touches and input methods. What it sets would outlast the test, so the page does not. */
export function openDevtools(page: Page) {
  altered.add(page);
  return page.context().newCDPSession(page);
}

export async function closeIfAltered(page: Page) {
  if (altered.has(page)) await page.close();
}

export async function forgetHistory(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.resetNavigationHistory');
  await session.detach();
}
