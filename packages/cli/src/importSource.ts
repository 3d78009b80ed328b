import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { once } from 'es-toolkit/function/once';
import { mapKeys } from 'es-toolkit/object/mapKeys';
import { compiledEntries, isCompiled } from './compiled';

const allowTypeScript = once(async () => {
  (await import('tsx/esm/api')).register({ tsconfig: false });
  register('../bin/shareCore.js', import.meta.url, {
    data: mapKeys(compiledEntries, (_address, file) => pathToFileURL(file).href),
  });
});

/** A module that a manifest names, with no build. */
export async function importSource<Module>(file: string): Promise<Module> {
  const compiled = isCompiled ? compiledEntries[file] : undefined;
  if (isCompiled && !compiled) await allowTypeScript();
  return (await import(compiled ?? pathToFileURL(file).href)) as Module;
}
