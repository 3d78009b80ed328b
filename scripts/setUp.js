// What `npm start` and `npm test` need before they can run. Nothing is installed yet, so this imports no package.
import '../packages/cli/bin/checkNode.js';
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findOnPath } from './chromium.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the repository, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && program.startsWith('np');
  return (
    spawnSync(program, args, { cwd: root, stdio: 'inherit', shell, env: { ...process.env, ...env } })
      .status === 0
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} file */
const changedAt = (file) => statSync(root + file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * @param {string} [folder] A package that is not a workspace, with a "/" at its end.
 * @param {string[]} [flags]
 */
export function installPackages(folder = '', flags = []) {
  const installedAt = changedAt(`${folder}node_modules/.package-lock.json`);
  // npm writes its two lockfiles moments apart, in either order.
  if (installedAt > changedAt(`${folder}package-lock.json`) - 5000) return;
  console.log('Installing packages…');
  if (
    !run('npm', [
      installedAt ? 'install' : 'ci',
      '--include=dev',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      ...(folder ? ['--prefix', folder] : []),
      ...flags,
    ])
  ) {
    fail('The packages could not be installed. The lines above say why.');
  }
}

/**
 * Installs a Debian package where that needs no password, and says whether it did.
 * @param {string} name
 */
export function installWithApt(name) {
  if (!findOnPath(['apt-get'])) return false;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  console.log(`Installing ${name}…`);
  return [['update'], ['install', '-y', '--no-install-recommends', name]].every((args) => {
    const [program = '', ...rest] = [
      ...sudo,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...args,
    ];
    return spawnSync(program, rest, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  });
}
