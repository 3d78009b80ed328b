// Runs every check, even after one has failed, and ends with one count.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import './installForTests.js';
import { findPostgres } from './postgres.js';
import { fail, forChecks, installWithApt, run, runAside } from './setUp.js';

/** Says whether the tests on PostgreSQL can run. */
function installPostgres() {
  if (!findPostgres()) installWithApt('postgresql');
  if (findPostgres()) return true;
  if (process.env.CI) fail('Under CI the tests need PostgreSQL: install it, with initdb on PATH.');
  return false;
}

const hasPostgres = installPostgres();

const reports = mkdtempSync(path.join(tmpdir(), 'dashloom-reports-'));
const report = path.join(reports, 'report.json');

/** These have no time limits, so they can run behind the tests. */
const staticChecks = {
  Format: ['prettier', '--check', '--log-level', 'warn', '.'],
  Lint: ['oxlint', '--type-aware', '--deny-warnings'],
  Types: ['tsc'],
  'Types of the schemas': ['tsx', 'scripts/schemaTypes.ts', '--check'],
  'Types of the plugins': ['dashloom', 'types', '--check'],
};

/** @typedef {(json: { numPassedTests: number, numFailedTests: number, stats: Record<string, number> }) => (number | undefined)[]} Count */
/** @type {[name: string, command: string[], count: Count][]} */
const suites = [
  [
    'Unit and API tests',
    ['vitest', 'run', '--reporter=dot', '--reporter=json', `--outputFile=${report}`],
    (json) => [json.numPassedTests, json.numFailedTests],
  ],
  [
    'Browser tests',
    ['playwright', 'test', '--reporter=list,json'],
    ({ stats }) => [stats.expected, stats.unexpected],
  ],
];

const totals = { passed: 0, failed: 0 };
/** @type {string[]} */
const failedChecks = [];

/**
 * @param {string} name
 * @param {boolean} isClean
 * @param {(number | undefined)[]} [counts]
 */
function tally(name, isClean, [passed = Number(isClean), failed = 0] = []) {
  totals.passed += passed;
  totals.failed += isClean ? failed : Math.max(failed, 1);
  if (!isClean) failedChecks.push(name);
}

const underWay = Object.entries(staticChecks).map(([name, command]) => ({
  name,
  end: runAside('npx', command, forChecks),
}));
for (const [name, command, count] of suites) {
  console.log(`\n== ${name}`);
  rmSync(report, { force: true });
  const isClean = run('npx', command, { ...forChecks, PLAYWRIGHT_JSON_OUTPUT_FILE: report });
  tally(name, isClean, existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : []);
}
for (const { name, end } of underWay) {
  console.log(`\n== ${name}`);
  const { isClean, output } = await end;
  process.stdout.write(output);
  tally(name, isClean);
}
rmSync(reports, { recursive: true });

if (!hasPostgres)
  console.log('\nThe tests on PostgreSQL were skipped. To run them, install it, with initdb on PATH.');
if (!process.env.DASHLOOM_SAMPLES)
  console.log('\nThe tests on sample files were skipped. To run them, set DASHLOOM_SAMPLES to their folder.');
if (failedChecks.length > 0) console.log(`\nFailed: ${failedChecks.join(', ')}`);
console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
