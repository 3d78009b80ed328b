import { pathToFileURL } from 'node:url';
import { coreFolder, type Project } from '@dashloom/core/internal';
import type { Plugin } from 'vite';
import { bundle } from './bundle';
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
      const file = id.replace(
        /^@dashloom\/core\/(api|transfer)$/,
        (_id, entry: string) => `${source}${entry}/index.ts`,
      );
      return file.startsWith(source) ? { id: pathToFileURL(file).href, external: true } : null;
    },
  };
}

/** Bundles the plugins' handlers, seeds and validators for Node, as api.mjs, and returns the files that went in. */
export function buildApi(project: Project, folder: string): Promise<string[]> {
  const output = { entryFileNames: 'api.mjs', chunkFileNames: '[hash].mjs' };
  return bundle(
    {
      configFile: false,
      envDir: false,
      publicDir: false,
      root: project.root,
      plugins: [shareCore(), virtualModules(() => project), resolveFromCore()],
      ssr: { noExternal: true },
      build: { ssr: true, target: 'node20', rolldownOptions: { input: virtualId('server'), output } },
    },
    folder,
  );
}
