import { chromium, type Browser, type Page } from '@playwright/test';
import { chromiumFlags, findChromium } from '../../scripts/chromium.js';
import { publicKeyHash } from './certificate';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...chromiumFlags, `--ignore-certificate-errors-spki-list=${publicKeyHash}`],
  });
}

/** With a cache and a storage of its own, both empty. */
export async function openPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
  page.setDefaultTimeout(120_000);
  // tsx wraps named functions in a helper, which those that are sent to the page would miss.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

export async function slowNetwork(page: Page): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const bytesPerSecond = 9e6 / 8;
  await device.send('Network.enable');
  await device.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 60,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}

/** Returns the way back to full speed. */
export async function slowProcessor(page: Page, rate: number): Promise<() => Promise<unknown>> {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate });
  return () => device.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}
