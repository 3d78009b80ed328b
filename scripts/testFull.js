// What `npm test` leaves out: installs, builds of other configs, sign-in providers and the crawl of every page.
import './installForTests.js';
import { findMariadb } from './mariadb.js';
import { runChecks } from './runChecks.js';
import { fail, installWithApt, runAside } from './setUp.js';

/**
 * Runs these Node programs in turn, in the time that the tests leave over. The tests that need one say if it has failed.
 * @param {string[][]} commands
 */
async function prepare(...commands) {
  for (const command of commands) {
    const { isClean, output } = await runAside(process.execPath, command);
    if (!isClean) console.error(output);
  }
}

/**
 * The first tests to serve one of these would otherwise each build it, within their time limits.
 * @param {string} name
 */
const build = (name) => [
  'packages/cli/bin/dashloom.js',
  'build',
  `--config=e2e/fixtures/${name}.json`,
  `--out=.dashloom/sites/${name}`,
];

const mariadb = installWithApt(...(findMariadb() ? [] : ['mariadb-server-core']));
const prepared = Promise.all([
  prepare(['scripts/installProviders.js'], ...['server', 'fewAppsOnServer'].map(build)),
  prepare(...['withOptions', 'withWorkshop', 'otherAppsOnServer', 'sharedContacts'].map(build)),
]);
await mariadb;
if (!findMariadb() && process.env.CI)
  fail('Under CI the tests need MariaDB: install it, with mariadbd on PATH.');
if (!findMariadb())
  console.log('The tests on MariaDB are skipped. To run them, install it, with mariadbd on PATH.');

await runChecks({
  'Whole projects, and the store and the plugins on SQL': ['vitest', 'run', '--project=full-*'],
  'Browser details, installs and providers': prepared.then(() => [
    'playwright',
    'test',
    '--project=install',
    '--project=providers',
    '--project=details',
  ]),
});
