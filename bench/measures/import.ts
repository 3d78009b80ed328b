import type { Browser } from '@playwright/test';
import { submitLogin } from '../../e2e/support/actions';
import { chooseFile, importDialog } from '../../e2e/support/transfer';
import { judge, note } from '../support/Measure';
import { median } from '../support/median';
import { makeApp } from '../support/projects';
import { startDashloom, startWithoutApi } from '../support/startServer';

const SIZES = [5000, 50_000];
const ROUNDS = 3;

interface Run {
  seconds: number;
  longestTask: number;
}

function contactsFile(count: number): string {
  const rows = Array.from(
    { length: count },
    (_none, index) =>
      `Name${index},Işık${index % 997},Firm ${index % 89},p${index}@example.com,+90 532 ${1_000_000 + index}`,
  );
  return ['First Name,Last Name,Company,E-mail,Phone', ...rows].join('\n');
}

/** From choosing the file to the message that it is stored, on a store that holds only the samples. */
async function measure(browser: Browser, site: string, count: number): Promise<Run> {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(`${site}login`);
  await submitLogin(page, 'admin');
  await page.getByRole('row').nth(1).waitFor();
  const tasks = await page.evaluateHandle(
    "{ const found = [0]; new PerformanceObserver((list) => found.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' }); found }",
  );
  const start = performance.now();
  await chooseFile(page, { name: 'contacts.csv', bytes: contactsFile(count) });
  await importDialog(page)
    .getByRole('button', { name: `Import ${count.toLocaleString('en')} records` })
    .click();
  await page.getByText('records imported').waitFor();
  const result = {
    seconds: (performance.now() - start) / 1000,
    longestTask: Math.max(...((await tasks.jsonValue()) as number[])),
  };
  await page.close();
  return result;
}

export default async function importContacts(browser: Browser): Promise<void> {
  const backends = Object.entries({ mock: startWithoutApi, server: startDashloom }).map(([kind, start]) => ({
    kind,
    start,
    configFile: makeApp({ backend: { kind }, plugins: { contacts: {} } }),
    runs: SIZES.map((): Run[] => []),
  }));
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, count] of SIZES.entries())
      for (const { start, configFile, runs } of backends)
        runs[index]?.push(await measure(browser, await start(configFile), count));

  const figures = backends.map(({ kind, runs }) => {
    const [small = NaN, large = NaN] = runs.map((ofSize) => median(ofSize.map(({ seconds }) => seconds)));
    return { kind, small, large, longest: median(runs[1]?.map(({ longestTask }) => longestTask) ?? []) };
  });
  const [inBrowser = NaN, onServer = NaN] = figures.map(({ large }) => large);
  judge("Importing 50,000 contacts on SQLite, over the browser's time", onServer / inBrowser, { atMost: 1 });
  for (const { kind, small, large, longest } of figures)
    note(
      `${kind}: ${small.toFixed(1)} s and ${large.toFixed(1)} s, a ratio of ${(large / small).toFixed(1)}. The page's longest task: ${longest} ms.`,
    );
}
