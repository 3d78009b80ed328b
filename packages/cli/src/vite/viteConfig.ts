import { fileURLToPath } from 'node:url';
import { absolutePath, coreFolder, type Project } from '@dashloom/core/internal';
import react from '@vitejs/plugin-react';
import type { InlineConfig, Plugin } from 'vite';
import { bundleValidators } from './bundleValidators';
import { chunkGroups } from './chunkGroups';
import { page } from './page';
import { inlineIcons, virtualModules } from './virtualModules';

const siteFolder = absolutePath(fileURLToPath(import.meta.url), '../../../site');

/** These keep state in React contexts, so every plugin must get the shell's own copy. */
const sharedPackages = [
  '@dashloom/core',
  '@emotion/react',
  '@emotion/styled',
  '@mui/material',
  '@mui/system',
  '@tanstack/react-query',
  'i18next',
  'react',
  'react-dom',
  'react-hook-form',
  'react-i18next',
  'react-router-dom',
];

/** A plugin in a bare folder has no node_modules, and gets Dashloom's own packages. */
export function resolveFromCore(): Plugin {
  const importer = `${coreFolder}/src/index.ts`;
  return {
    name: 'dashloom:resolve-from-core',
    enforce: 'post',
    resolveId: {
      filter: { id: /^[@\w][^:]*$/ },
      handler(id, from) {
        return from === importer ? null : this.resolve(id, importer);
      },
    },
  };
}

/** Builds Mirage, whose version is pinned, from its sources, which shed the serializers that we do not use. */
function lightenMirage(): Plugin {
  return {
    name: 'dashloom:lighten-mirage',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(miragejs|@lib\/assert|inflected)$/ },
      handler(id, importer) {
        if (id === 'miragejs')
          return importer?.startsWith(coreFolder) ? this.resolve('miragejs/lib/index.js', importer) : null;
        if (!importer?.includes('/node_modules/miragejs/')) return null;
        return id === 'inflected'
          ? `${siteFolder}/noInflection.ts`
          : this.resolve('miragejs/lib/assert.js', importer);
      },
    },
  };
}

export function viteConfig(currentProject: () => Project): InlineConfig {
  const { app, root } = currentProject();
  return {
    configFile: false,
    envDir: false,
    publicDir: false,
    clearScreen: false,
    logLevel: 'warn',
    root: siteFolder,
    base: app.publicPath,
    cacheDir: `${root}/.dashloom/vite`,
    plugins: [
      virtualModules(currentProject),
      inlineIcons(),
      bundleValidators(),
      lightenMirage(),
      page(currentProject),
      react(),
      resolveFromCore(),
    ],
    worker: { format: 'es', plugins: () => [virtualModules(currentProject), resolveFromCore()] },
    resolve: {
      dedupe: sharedPackages,
      alias: { pretender: `${siteFolder}/noPretender.ts` },
    },
    build: {
      reportCompressedSize: false,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        // Of a library's index, only the modules that are used are read.
        experimental: { lazyBarrel: true },
        output: {
          chunkFileNames: ({ name }) => `assets/${name.replace('_virtual_dashloom_', '')}-[hash].js`,
          codeSplitting: { groups: chunkGroups() },
        },
      },
    },
  };
}
