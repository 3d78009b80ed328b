// Measures importing 5,000 and 50,000 contacts on each backend. Run it with `npx tsx bench/import.ts`.
import { chromium } from '@playwright/test';
import { submitLogin } from '../e2e/support/actions';
import { makeProject, startDashloom } from '../e2e/support/cli';
import { chooseFile, importDialog } from '../e2e/support/transfer';
import { chromiumFlags, findChromium } from '../scripts/chromium.js';
import { median } from './median';

const SIZES = [5000, 50_000];
const ROUNDS = 3;

function contactsFile(count: number): string {
  const rows = Array.from(
    { length: count },
    (_none, index) =>
      `Name${index},Işık${index % 997},Firm ${index % 89},p${index}@example.com,+90 532 ${1_000_000 + index}`,
  );
  return ['First Name,Last Name,Company,E-mail,Phone', ...rows].join('\n');
}

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });

/** From choosing the file to the message that it is stored, on a store that holds only the samples. */
async function measure(
  configFile: string,
  flags: string[],
  count: number,
): Promise<{ seconds: number; longestTask: number }> {
  const server = await startDashloom(['serve', '--config', configFile, '--port', '0', ...flags]);
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(`${server.url}login`);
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
  await server.stop();
  return result;
}

for (const kind of ['mock', 'server']) {
  const project = makeProject({ extends: undefined, backend: { kind }, plugins: { contacts: {} } });
  const runs = SIZES.map((): Awaited<ReturnType<typeof measure>>[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, count] of SIZES.entries()) {
      const flags = kind === 'server' ? ['--demo', '--data', `${project.folder}/data-${round}-${count}`] : [];
      runs[index]?.push(await measure(project.configFile, flags, count));
    }
  }
  const [small = 0, large = 0] = runs.map((ofSize) => median(ofSize.map(({ seconds }) => seconds)));
  const longest = median(runs[1]?.map(({ longestTask }) => longestTask) ?? []);
  console.log(
    `${kind}: ${small.toFixed(1)} s and ${large.toFixed(1)} s, a ratio of ${(large / small).toFixed(1)}. The page's longest task: ${longest} ms.`,
  );
  project.remove();
}
await browser.close();
