import { cpus } from 'node:os';
import { launchBrowser } from './support/browser';
import { cleanUp } from './support/cleanUp';
import type { Measure } from './support/Measure';

const withTargets = [
  'weight',
  'firstChart',
  'coldList',
  'largeList',
  'manyPlugins',
  'server',
  'apps',
  'bulk',
  'import',
  'rules',
  'triggers',
  'views',
  'sources',
  'heap',
];
const onRequest = ['scrumboard'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => ![...withTargets, ...onRequest].includes(name));
if (unknown) {
  console.error(
    `There is no measure "${unknown}". Choose from: ${[...withTargets, ...onRequest].join(', ')}.`,
  );
  process.exit(1);
}

const browser = await launchBrowser();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}`);
try {
  for (const name of asked.length > 0 ? asked : withTargets) {
    console.log(`\n== ${name}`);
    const { default: measure } = (await import(`./measures/${name}.ts`)) as { default: Measure };
    await measure(browser).finally(cleanUp);
  }
} finally {
  await browser.close();
}
