import path from 'node:path';
import type { Browser, Page, Route } from '@playwright/test';
import { submitLogin } from '../../e2e/support/actions';
import { openPage } from '../support/browser';
import { interleave } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { buildApp, defaultConfig } from '../support/projects';
import { protocols, serveSite } from '../support/serveSite';
import { timeColdLoad } from '../support/stopwatch';

const ROUNDS = 7;
/** Far longer than the page takes to act on what it has been given. */
const QUIET = 4000;
const MOST_TRIPS = 10;
const chart = { selector: 'main [data-chart] svg path' };
const signInForm = { selector: 'input[type=password]' };

/** Holds back every request until the page can get no further, and then answers them all: that is one round trip. */
async function countRoundTrips(page: Page, address: string, visitor: string): Promise<void> {
  const held: Route[] = [];
  await page.route('**/*', (route) =>
    route.request().isNavigationRequest() ? route.continue() : void held.push(route),
  );
  await page.goto(address, { waitUntil: 'commit' });
  const trips: string[][] = [];
  while (trips.length < MOST_TRIPS) {
    await page.waitForTimeout(QUIET);
    if ((await page.locator(chart.selector).count()) > 0) break;
    const asked = held.splice(0);
    trips.push(asked.map((route) => path.basename(route.request().url()).replace(/-[\w-]{8}\./, '.')));
    await Promise.all(asked.map((route) => route.continue()));
  }
  judge(`Round trips from the HTML to the first chart, for ${visitor}`, trips.length, { atMost: 2 });
  note(
    trips.map((files, index) => (index === 0 ? `${files.length} files` : files.join(', '))).join('; then '),
  );
  await page.close();
}

export default async function firstChart(browser: Browser): Promise<void> {
  const site = await serveSite(buildApp(defaultConfig));
  const home = site['HTTP/1.1'];
  await countRoundTrips(await openPage(browser), home, 'a new guest');

  // Routing turns the cache off, so this is a visit after a deploy.
  const page = await openPage(browser);
  await page.goto(`${home}login`);
  await submitLogin(page, 'admin');
  await page.locator(chart.selector).first().waitFor({ state: 'attached' });
  await countRoundTrips(page, home, 'a user who is signed in');

  for (const protocol of protocols) {
    const loads = [
      () => timeColdLoad(browser, site[protocol], chart),
      () => timeColdLoad(browser, `${site[protocol]}login`, signInForm),
    ];
    const [toChart = NaN, toSignIn = NaN] = await interleave(loads, ROUNDS, (load) => load());
    judge(`Cold load to the first chart on ${protocol}, over the sign-in page's`, toChart / toSignIn, {
      atMost: 1.4,
    });
    note(`${toChart.toFixed(0)} ms against ${toSignIn.toFixed(0)} ms`);
  }
}
