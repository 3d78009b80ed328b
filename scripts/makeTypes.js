import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { fail, root, run } from './setUp.js';

/** Lists what scripts/types.ts wrote when it last ran. */
export const RECEIPT = `${root}.dashloom/generated.json`;

/** The declarations, and the code that turns them into types. */
const isSource = /\.json$|^(scripts|packages.cli.src.types|packages.core.src.manifest)\b.*\.ts$/;

/** @param {string} file */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function areFresh() {
  const madeAt = changedAt(RECEIPT);
  if (!madeAt) return false;
  /** @type {string[]} */
  const made = JSON.parse(readFileSync(RECEIPT, 'utf8'));
  const sources = ['config', 'packages', 'plugins', 'scripts']
    .flatMap((folder) =>
      readdirSync(root + folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => isSource.test(file) && !/^packages.cli.dist\b/.test(file));
  return (
    made.every((file) => existsSync(root + file)) && sources.every((file) => changedAt(root + file) <= madeAt)
  );
}

export const canMakeTypes = () => existsSync(`${root}node_modules/json-schema-to-typescript`);

export function makeTypes() {
  if (!run(process.execPath, ['--import', 'tsx-runner', 'scripts/types.ts']))
    fail('The types could not be generated. The lines above say why.');
}

/** Spares the seconds where nothing has changed. Nothing that runs needs the types, so a production install goes without. */
export default function refreshTypes() {
  if (canMakeTypes() && !areFresh()) makeTypes();
}
