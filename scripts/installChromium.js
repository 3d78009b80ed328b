import { existsSync } from 'node:fs';
import { findChromium, findOnPath, HEADLESS_SHELL } from './chromium.js';
import { fail, installWithApt, run } from './setUp.js';

export async function installChromium() {
  const { chromium } = await import('@playwright/test');
  const isThere = () => !!findChromium() || existsSync(chromium.executablePath());
  // On a developer's own machine, a browser that is there is reason enough to install nothing.
  if (!isThere() || (process.env.CI && !findOnPath([HEADLESS_SHELL]))) installWithApt(HEADLESS_SHELL);
  if (!isThere()) installWithApt('chromium');
  if (!isThere()) run('npx', ['playwright', 'install', 'chromium']);
  if (!isThere())
    fail('The browser tests need Chromium: install it or Google Chrome, or set CHROMIUM to its path.');
}
