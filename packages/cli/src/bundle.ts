import { stripVTControlCharacters } from 'node:util';
import { isFile } from '@dashloom/core/internal';
import { build, type InlineConfig, type Plugin } from 'vite';

/** The bundler's messages, without the stack traces that it puts among them. */
function plainMessage(error: unknown): string {
  const lines = stripVTControlCharacters((error as Error).message).split('\n');
  return lines.filter((line) => !/^\s+at /.test(line)).join('\n');
}

/** Runs a quiet build, and returns the files that went into it. */
export async function bundle(config: InlineConfig, outDir: string): Promise<string[]> {
  const sources = new Set<string>();
  const listSources: Plugin = {
    name: 'dashloom:sources',
    buildEnd() {
      for (const id of this.getModuleIds()) sources.add(id.replace(/\?.*/, ''));
    },
  };
  try {
    await build({
      ...config,
      logLevel: 'silent',
      plugins: [config.plugins, listSources],
      worker: { ...config.worker, plugins: () => [config.worker?.plugins?.(), listSources] },
      build: { ...config.build, outDir },
    });
    return [...sources].filter((id) => !id.startsWith('\0') && isFile(id));
  } catch (error) {
    throw new Error(plainMessage(error), { cause: error });
  }
}
