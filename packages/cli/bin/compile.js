import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import { digestOf, packagesFolder, shelf } from './compiledFolder.js';
import { entries } from './entries.js';

/** Besides the new one, for servers that still run on them. */
const EARLIER_KEPT = 5;

/** @param {string} file */
const inPackages = (file) => path.relative(packagesFolder, file).replaceAll(path.sep, '/');

/** @param {string} name */
const madeAt = (name) => statSync(`${shelf}/${name}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * @param {string} current
 * @param {number} [kept]
 */
export function removeEarlier(current, kept = 0) {
  const earlier = readdirSync(shelf).filter((name) => name !== current);
  for (const name of earlier.toSorted((a, b) => madeAt(b) - madeAt(a)).slice(kept))
    rmSync(`${shelf}/${name}`, { recursive: true, force: true });
}

/** Bundles our own packages, and gives the new folder's name. It appears whole, so commands can start together. */
export async function compile() {
  mkdirSync(shelf, { recursive: true });
  const draft = mkdtempSync(`${shelf}/draft-`);
  const sources = ['cli/bin/compile.js', 'cli/bin/entries.js'];
  await build({
    input: Object.fromEntries(Object.entries(entries).map(([file, name]) => [name, packagesFolder + file])),
    platform: 'node',
    tsconfig: false,
    logLevel: 'silent',
    external: (id) => /^(?!@dashloom\/)[@a-z]/.test(id) && !path.isAbsolute(id),
    plugins: [
      {
        name: 'dashloom:own-addresses',
        transform: {
          filter: { code: 'import.meta.url' },
          // Code finds templates and other files from where its source lies.
          handler: (code, id) => ({
            code: code.replaceAll(
              'import.meta.url',
              `new URL('../../../${inPackages(id)}', import.meta.url).href`,
            ),
            map: null,
          }),
        },
        buildEnd() {
          sources.push(
            ...[...this.getModuleIds()]
              .filter((id) => path.isAbsolute(id))
              .map(inPackages)
              .toSorted(),
          );
        },
      },
    ],
    output: { dir: draft, sourcemap: true, sourcemapExcludeSources: true, comments: false },
  });
  writeFileSync(`${draft}/sources.json`, JSON.stringify(sources));
  const name = digestOf(sources);
  try {
    renameSync(draft, `${shelf}/${name}`);
  } catch (error) {
    if (!existsSync(`${shelf}/${name}/sources.json`)) throw error;
    rmSync(draft, { recursive: true });
  }
  removeEarlier(name, EARLIER_KEPT);
  return name;
}
