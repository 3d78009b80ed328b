import { flattenNavigation, loadProject } from '@dashloom/core/internal';
import type { Browser, Page } from '@playwright/test';
import { mainMenu, submitLogin } from '../../e2e/support/actions';
import { openPage } from '../support/browser';
import { judge, note } from '../support/Measure';
import { buildApp, defaultConfig } from '../support/projects';
import { serveSite } from '../support/serveSite';

const ROUNDS = 10;

/** Moves inside the app. Playwright's handles would keep the pages that it leaves alive. */
async function visit(page: Page, address: string): Promise<void> {
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await page.waitForTimeout(300);
  await page.waitForFunction(
    () => !!document.querySelector('main h1') && !document.querySelector('main [aria-busy=true]'),
  );
  await page.waitForTimeout(300);
}

export default async function heap(browser: Browser): Promise<void> {
  const applications = loadProject(defaultConfig).app.navigation.filter(({ id }) => id === 'applications');
  const addresses = flattenNavigation(applications).flatMap(({ url }) => url ?? []);
  const site = await serveSite(buildApp(defaultConfig));
  const page = await openPage(browser);
  await page.goto(`${site['HTTP/1.1']}login`);
  await submitLogin(page, 'admin');
  await mainMenu(page).waitFor();

  const device = await page.context().newCDPSession(page);
  const sizes: number[] = [];
  const nodes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const address of addresses) await visit(page, address);
    await device.send('HeapProfiler.collectGarbage');
    sizes.push((await device.send('Runtime.getHeapUsage')).usedSize / 1e6);
    nodes.push((await device.send('Memory.getDOMCounters')).nodes);
  }
  await page.close();
  judge(
    `The heap after ${ROUNDS} rounds, as a multiple of the second's`,
    Number(sizes.at(-1)) / Number(sizes[1]),
    {
      atMost: 1.1,
    },
  );
  note(
    `MB after each round of ${addresses.length} pages: ${sizes.map((size) => size.toFixed(1)).join(', ')}`,
  );
  note(`DOM nodes: ${nodes.join(', ')}`);
}
