import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const packagesFolder = fileURLToPath(new URL('../..', import.meta.url));
export const shelf = `${packagesFolder}cli/dist`;

/**
 * By content, since packing and copying change the files' times.
 * @param {string[]} sources Paths within `packages`.
 */
export function digestOf(sources) {
  const digest = createHash('sha256');
  for (const file of sources) digest.update(readFileSync(packagesFolder + file));
  return digest.digest('hex').slice(0, 16);
}

/** @param {string} name */
function isFresh(name) {
  try {
    return name === digestOf(JSON.parse(readFileSync(`${shelf}/${name}/sources.json`, 'utf8')));
  } catch {
    return false;
  }
}

/** The command, core and the server as plain JavaScript. A package holds them already; a checkout compiles after an edit. */
export async function compiledFolder() {
  const fresh = existsSync(shelf) && readdirSync(shelf).find(isFresh);
  return `${shelf}/${fresh || (await (await import('./compile.js')).compile())}`;
}
