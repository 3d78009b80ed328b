import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { absolutePath, isFile, type Project } from '@dashloom/core/internal';
import { build, type Plugin } from 'vite';
import { viteConfig } from './vite/viteConfig';

/** The bundler's messages, without the stack traces that it puts among them. */
function plainMessage(error: unknown): string {
  const lines = stripVTControlCharacters((error as Error).message).split('\n');
  return lines.filter((line) => !/^\s+at /.test(line)).join('\n');
}

/** Writes index.html and assets/ into the folder, and returns the files that went into them. */
export async function buildSite(project: Project, folder: string): Promise<string[]> {
  let sources: string[] = [];
  const listSources: Plugin = {
    name: 'dashloom:sources',
    buildEnd() {
      sources = [...this.getModuleIds()]
        .map((id) => id.replace(/\?.*/, ''))
        .filter((id) => !id.startsWith('\0') && isFile(id));
    },
  };
  // Built aside, so that a failure leaves the last site whole.
  const outDir = mkdtempSync(absolutePath(tmpdir(), 'dashloom-'));
  // React picks its build by this, and test runners set it to something else.
  process.env.NODE_ENV = 'production';
  try {
    const config = viteConfig(() => project);
    await build({
      ...config,
      logLevel: 'silent',
      plugins: [config.plugins, listSources],
      build: { ...config.build, outDir },
    });
    rmSync(`${folder}/assets`, { recursive: true, force: true });
    cpSync(`${outDir}/assets`, `${folder}/assets`, { recursive: true });
    cpSync(`${outDir}/index.html`, `${folder}/index.html`);
    return sources;
  } catch (error) {
    throw new Error(plainMessage(error), { cause: error });
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
