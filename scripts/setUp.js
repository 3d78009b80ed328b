// What `npm start` and `npm test` need before they can run. Nothing is installed yet, so this imports no package.
import '../packages/cli/bin/checkNode.js';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { findOnPath } from './chromium.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} program
 * @param {Record<string, string>} [env]
 */
const optionsFor = (program, env) => ({
  cwd: root,
  // On Windows, npm and npx are batch files.
  shell: process.platform === 'win32' && program.startsWith('np'),
  env: { ...process.env, ...env },
});

/**
 * Runs a program in the repository, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env) {
  return spawnSync(program, args, { ...optionsFor(program, env), stdio: 'inherit' }).status === 0;
}

/**
 * The same, while this process goes on with what it runs aside.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<boolean>}
 */
export function runAndWait(program, args, env) {
  const child = spawn(program, args, { ...optionsFor(program, env), stdio: 'inherit' });
  child.on('error', (error) => console.error(error.message));
  return new Promise((resolve) => child.on('close', (status) => resolve(status === 0)));
}

/**
 * Runs a program in the processor time that others leave over, and holds back what it prints.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<{ isClean: boolean, output: string }>}
 */
export function runAside(program, args, env) {
  const child = spawn(program, args, { ...optionsFor(program, env), stdio: ['ignore', 'pipe', 'pipe'] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  child.on('error', (error) => (output += error.message));
  return new Promise((resolve) => child.on('close', (status) => resolve({ isClean: status === 0, output })));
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
 * Says whether there was anything to install.
 * @param {string} [folder] A package that is not a workspace, with a "/" at its end.
 * @param {string[]} [flags]
 */
export function installPackages(folder = '', flags = []) {
  const installedAt = changedAt(`${folder}node_modules/.package-lock.json`);
  // npm writes its two lockfiles moments apart, in either order.
  if (installedAt > changedAt(`${folder}package-lock.json`) - 5000) return false;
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
  return true;
}

/**
 * Installs Debian packages where that needs no password. It goes on while this process waits for others.
 * @param {string[]} names
 */
export async function installWithApt(...names) {
  if (names.length === 0 || !findOnPath(['apt-get'])) return;
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n';
  const apt = `${sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.log(`Installing ${names.join(' and ')}…`);
  const script = `${apt} update && ${apt} install -y --no-install-recommends ${names.join(' ')}`;
  await once(spawn('sh', ['-c', script], { stdio: ['ignore', 'ignore', 'inherit'] }), 'close');
}
