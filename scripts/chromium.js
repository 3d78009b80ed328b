import { accessSync, constants } from 'node:fs';
import path from 'node:path';

/** Chromium without the browser's own interface, on which a test takes half the processor time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const names = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const macApps = ['Chromium', 'Google Chrome'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} programs
 */
export function findOnPath(programs) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return programs.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(isExecutable);
}

export function findChromium() {
  return process.env.CHROMIUM ?? findOnPath(names) ?? macApps.find(isExecutable);
}

export const chromiumFlags = [
  // Where there is none, emulating one is slower than doing without.
  '--disable-gpu',
  // One process fewer to start.
  '--in-process-gpu',
  // The rest keep the browser from calling any host of its own accord.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
