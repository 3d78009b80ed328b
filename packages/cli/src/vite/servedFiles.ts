import { basename } from 'node:path';
import { absolutePath, coreFolder, type Project } from '@dashloom/core/internal';
import { searchForWorkspaceRoot } from 'vite';

/** A list of our own replaces Vite's, so its entries are repeated. */
const secrets = ['.env', '.env.*', '*.{crt,pem,key,p12,pfx,cer,der}', '.npmrc', '.yarnrc.yml', '**/.git/**'];

const asGlob = (path: string): string => path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');

/** A linked package's files have a second path, through node_modules. */
const recordsGlobs = (file: string): string[] => [
  asGlob(file),
  `**/node_modules/**/${asGlob(basename(file))}`,
];

/** What the development server may hand to a browser: code, and none of the data that a server guards. */
export function servedFiles(
  { app, root }: Project,
  { data }: { data?: string },
): { allow: string[]; deny: string[] } {
  const workspace = searchForWorkspaceRoot(coreFolder);
  const plugins = Object.values(app.plugins);
  const recordsFiles = plugins.flatMap(({ models }) =>
    Object.values(models).flatMap(({ records }) => records ?? []),
  );
  // Not the whole workspace, which also holds the records of plugins that are off.
  const allow = [
    absolutePath(coreFolder, '..'),
    `${workspace}/node_modules`,
    ...plugins.map(({ file }) => absolutePath(file, '..')),
  ];
  const dataFolder = absolutePath(data ?? `${root}/data`);
  const holdsCode = [root, ...allow].some((folder) => `${folder}/`.startsWith(`${dataFolder}/`));
  return {
    allow,
    deny: [
      ...secrets,
      'dashloom.db*',
      '*.backup',
      '*.backup.*.partial',
      // Bundled APIs hold the records too.
      '**/.dashloom/{api-*,builds,projects}/**',
      ...(app.backend.kind === 'mock' ? [] : recordsFiles.flatMap(recordsGlobs)),
      ...(app.backend.kind === 'server' && !holdsCode ? [`${asGlob(dataFolder)}/**`] : []),
    ],
  };
}
