import { pathToFileURL } from 'node:url';
import { absolutePath, coreFolder } from '@dashloom/core/internal';
import { entries } from '../bin/entries.js';

/** The folder of this very code. Its name changes with whatever was compiled. */
export const codeFolder = import.meta.dirname;

/** Tests run the sources. */
export const isCompiled = import.meta.filename.endsWith('.js');

/** The address of each compiled entry, by its source file. */
export const compiledEntries: Record<string, string> = Object.fromEntries(
  Object.entries(entries).map(([file, name]) => [
    absolutePath(coreFolder, '..', file),
    pathToFileURL(`${codeFolder}/${name}.js`).href,
  ]),
);

/** The source file of each entry that a plugin's API may import. */
export const publicEntries: Record<string, string> = {
  '@dashloom/core/api': `${coreFolder}/src/entries/api.ts`,
  '@dashloom/core/transfer': `${coreFolder}/src/transfer/index.ts`,
};
