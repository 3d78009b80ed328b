import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findPostgres } from './postgres.js';
import { runAndWait, runAside } from './setUp.js';

/** @typedef {Record<string, string[]>} Commands What `npx` is to run, by the check's name. */

/**
 * Runs Vitest or Playwright, and reads its counts from its report.
 * @param {string[]} command
 * @returns {Promise<{ isClean: boolean, passed?: number, failed?: number }>}
 */
async function runSuite(command) {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-reports-'));
  const report = path.join(folder, 'report.json');
  const flags =
    command[0] === 'vitest'
      ? ['--reporter=dot', '--reporter=json', `--outputFile=${report}`]
      : ['--reporter=list,json'];
  const isClean = await runAndWait('npx', [...command, ...flags], { PLAYWRIGHT_JSON_OUTPUT_FILE: report });
  const json = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  return {
    isClean,
    passed: json.numPassedTests ?? json.stats?.expected,
    failed: json.numFailedTests ?? json.stats?.unexpected,
  };
}

/**
 * Runs every check, even after one has failed, and ends with one count.
 * @param {Record<string, string[] | Promise<string[]>>} suites Each waits for its command.
 * @param {Commands} [staticChecks] These have no time limits, so they run behind the tests.
 */
export async function runChecks(suites, staticChecks = {}) {
  const totals = { passed: 0, failed: 0 };
  /** @type {string[]} */
  const failedChecks = [];
  /**
   * @param {string} name
   * @param {Awaited<ReturnType<typeof runSuite>>} outcome
   */
  function tally(name, { isClean, passed = Number(isClean), failed = 0 }) {
    totals.passed += passed;
    totals.failed += isClean ? failed : Math.max(failed, 1);
    if (!isClean) failedChecks.push(name);
  }

  const underWay = Object.entries(staticChecks).map(([name, command]) => ({
    name,
    end: runAside('npx', command),
  }));
  for (const [name, command] of Object.entries(suites)) {
    console.log(`\n== ${name}`);
    tally(name, await runSuite(await command));
  }
  for (const { name, end } of underWay) {
    console.log(`\n== ${name}`);
    const { isClean, output } = await end;
    process.stdout.write(output);
    tally(name, { isClean });
  }

  if (!findPostgres())
    console.log('\nThe tests on PostgreSQL were skipped. To run them, install it, with initdb on PATH.');
  if (failedChecks.length > 0) console.log(`\nFailed: ${failedChecks.join(', ')}`);
  console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
}
