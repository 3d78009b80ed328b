// npm runs this after an install in a checkout, before it packs one, and when it installs from git.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';

/** @param {string} file */
const has = (file) => existsSync(new URL(`../${file}`, import.meta.url));

// A package that is packed again has no other script, and holds its types and its compiled code already.
if (has('scripts/types.ts')) {
  const { fail, installPackages } = await import('./setUp.js');
  const { canMakeTypes, default: refreshTypes } = await import('./makeTypes.js');
  const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
  if (isPacking && !has('node_modules')) installPackages();
  if (isPacking && !canMakeTypes())
    fail(
      'A package must hold the generated types, and the tools for them are missing. Run `npm install --include=dev`.',
    );
  refreshTypes();
  if (isPacking || has('node_modules/rolldown')) {
    const { compiledFolder } = await import('../packages/cli/bin/compiledFolder.js');
    const { removeEarlier } = await import('../packages/cli/bin/compile.js');
    const current = basename(await compiledFolder());
    if (isPacking) removeEarlier(current);
  }
}
