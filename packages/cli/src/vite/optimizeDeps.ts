import { coreFolder, type Project } from '@dashloom/core/internal';
import type { DepOptimizationOptions } from 'vite';

export const isModule = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file);

const coreEntries = [
  'index.ts',
  'entries/api.ts',
  'entries/charts.ts',
  'entries/openid.ts',
  'entries/views.ts',
  'machines/index.ts',
  'transfer/index.ts',
  'resources/operations/resourceHandlers.ts',
  'entries/internalFiles.ts',
  'shell/startApp.tsx',
  'browser/connectMockBackend.ts',
  'client/http/connectHttpBackend.ts',
  'manifest/validatorRuntime.ts',
].map((file) => `${coreFolder}/src/${file}`);

/**
 * Tells the development server's scanner where to start, since it cannot see through virtual modules. A dependency
 * that it misses reloads the page or, once Dashloom is in node_modules, is never bundled at all.
 */
export function optimizeDeps({ files, absentPackages }: Project): DepOptimizationOptions {
  return {
    // Core is source like any plugin's. The icons come from a transform, and the scanner runs none.
    exclude: ['@dashloom/core', 'dashloom:icon', ...absentPackages],
    // Entries are globs, and a folder may be called "app (old)".
    entries: [...coreEntries, ...files.filter(isModule)].map((file) =>
      file.replace(/[()[\]{}*?!|]/g, '\\$&'),
    ),
  };
}
