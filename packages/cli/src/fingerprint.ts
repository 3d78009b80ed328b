import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { absolutePath, type Project } from '@dashloom/core/internal';
import { codeFolder } from './compiled';

export const hash = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Changes whenever a build of the project, which took in these files, would. */
export function fingerprint(project: Project, sources: string[]): string {
  const site = absolutePath(fileURLToPath(import.meta.url), '../../site');
  const ownFiles = readdirSync(site).map((file) => `${site}/${file}`);
  const states = [...sources, ...ownFiles]
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => (stats?.isFile() ? [Math.floor(stats.mtimeMs), stats.size] : undefined));
  // A manual takes in whole folders, so a new page changes the build too.
  const pageFolders = new Set(
    sources.filter((file) => file.endsWith('.md')).map((file) => path.dirname(file)),
  );
  const pages = [...pageFolders].map((folder) => existsSync(folder) && readdirSync(folder).toSorted());
  // Their descriptions are in the OpenAPI document, and not in the resolved app.
  const described = project.files
    .filter((file) => /(plugin|endpoints)\.json$/.test(file) && existsSync(file))
    .map((file) => readFileSync(file, 'utf8'));
  return hash([codeFolder, project, states, pages, described]);
}
