import { fileURLToPath, pathToFileURL } from 'node:url';
import { once } from 'es-toolkit/function/once';
import { mapValues } from 'es-toolkit/object/mapValues';
import { compiledEntries, isCompiled, publicEntries } from './compiled';

/** A plugin's sources get the compiled core that the command runs on. */
const loadJiti = once(async () =>
  (await import('jiti')).createJiti(import.meta.url, {
    alias: mapValues(publicEntries, (file) => fileURLToPath(compiledEntries[file] as string)),
  }),
);

/** A module that a manifest names, with no build. */
export async function importSource<Module>(file: string): Promise<Module> {
  const address = isCompiled ? compiledEntries[file] : pathToFileURL(file).href;
  return address ? (import(address) as Promise<Module>) : (await loadJiti()).import<Module>(file);
}
