import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { absolutePath, isFile, type Project } from '@dashloom/core/internal';
import { buildSite } from './buildSite';

interface Stamp {
  sources: string[];
  fingerprint: string;
}

const hash = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

function fingerprint(project: Project, sources: string[]): string {
  const cliFolder = absolutePath(fileURLToPath(import.meta.url), '../..');
  const ownFiles = ['src', 'site'].flatMap((folder) =>
    readdirSync(`${cliFolder}/${folder}`, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${cliFolder}/${folder}/${file}`,
    ),
  );
  const states = [...sources, ...ownFiles]
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => [stats?.mtimeMs, stats?.size]);
  return hash([project, states]);
}

function isFresh(project: Project, stampFile: string): boolean {
  try {
    const stamp = JSON.parse(readFileSync(stampFile, 'utf8')) as Stamp;
    return stamp.fingerprint === fingerprint(project, stamp.sources);
  } catch {
    return false;
  }
}

/** The folder of the project's built site, which is built again only if something that went into it has changed. */
export async function cachedSite(project: Project): Promise<string> {
  const name = `${path.parse(project.configFile).name}-${hash(project.configFile).slice(0, 8)}`;
  const folder = `${project.root}/.dashloom/sites/${name}`;
  const stampFile = `${folder}/stamp.json`;
  if (isFile(`${folder}/index.html`) && isFresh(project, stampFile)) return folder;

  console.log('Building…');
  const sources = await buildSite(project, folder);
  writeFileSync(
    stampFile,
    JSON.stringify({ sources, fingerprint: fingerprint(project, sources) } satisfies Stamp),
  );
  return folder;
}
