import type { Browser } from '@playwright/test';
import { budgets, dashboardScripts, entryScripts, loginScripts, weightOf } from '../../e2e/support/scripts';
import { openPage } from '../support/browser';
import { judge } from '../support/Measure';
import { buildApp, defaultConfig } from '../support/projects';
import { serveSite } from '../support/serveSite';

const pages = [
  ['The entry and its static imports', entryScripts, budgets.entry],
  ['The sign-in page', loginScripts, budgets.login],
  ['The dashboard, with its map', dashboardScripts, budgets.dashboard],
] as const;

export default async function weight(browser: Browser): Promise<void> {
  const site = await serveSite(buildApp(defaultConfig));
  for (const [name, scriptsOf, budget] of pages) {
    const page = await openPage(browser);
    judge(`${name}, kB gzipped`, weightOf(await scriptsOf(page, site['HTTP/1.1'])) / 1000, {
      atMost: budget / 1000,
    });
    await page.close();
  }
}
