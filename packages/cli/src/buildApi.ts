import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { coreFolder, type Project } from '@dashloom/core/internal';
import type { Plugin, Rolldown } from 'vite';
import { bundle } from './bundle';
import { compiledEntries, publicEntries } from './compiled';
import { virtualId } from './vite/code';
import { virtualModules } from './vite/virtualModules';
import { resolveFromCore } from './vite/viteConfig';

/** The server has core loaded already, and a second copy's ApiError would not be its ApiError. */
function shareCore(): Plugin {
  const source = `${coreFolder}/src/`;
  return {
    name: 'dashloom:share-core',
    enforce: 'pre',
    resolveId(id) {
      const file = Object.hasOwn(publicEntries, id) ? (publicEntries[id] as string) : id;
      if (!file.startsWith(source)) return null;
      return {
        id: compiledEntries[file] ?? this.error(`${file} is not among bin/entries.js.`),
        external: true,
      };
    },
  };
}

/** Bundles the plugins' handlers, seeds and validators for Node, as api.mjs, and returns the files that went in. */
export function buildApi(project: Project, folder: string): Promise<string[]> {
  const output: Rolldown.OutputOptions = {
    entryFileNames: 'api.mjs',
    chunkFileNames: '[hash].mjs',
    sourcemapExcludeSources: true,
    // A finished build is moved to another folder.
    sourcemapPathTransform: (source, map) => pathToFileURL(path.resolve(map, '..', source)).href,
  };
  return bundle(
    {
      configFile: false,
      envDir: false,
      publicDir: false,
      root: project.root,
      plugins: [shareCore(), virtualModules(() => project), resolveFromCore()],
      ssr: { noExternal: true },
      build: {
        ssr: true,
        sourcemap: true,
        target: 'node20',
        rolldownOptions: { input: virtualId('server'), output },
      },
    },
    folder,
  );
}
