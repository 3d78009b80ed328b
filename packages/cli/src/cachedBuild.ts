import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { absolutePath, type Project } from '@dashloom/core/internal';
import { precompress } from '@dashloom/server';

/** An instance that is still running may be serving one of the last few. */
const BUILDS_KEPT = 3;

const hash = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

function fingerprint(project: Project, sources: string[]): string {
  const cliFolder = absolutePath(fileURLToPath(import.meta.url), '../..');
  const ownFiles = ['src', 'site'].flatMap((folder) =>
    readdirSync(`${cliFolder}/${folder}`, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${cliFolder}/${folder}/${file}`,
    ),
  );
  const states = [...sources, ...ownFiles]
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => (stats?.isFile() ? [Math.floor(stats.mtimeMs), stats.size] : undefined));
  return hash([project, states]);
}

/** Newest first. */
function buildsIn(shelf: string): string[] {
  const madeAt = (folder: string): number => statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return readdirSync(shelf)
    .map((name) => `${shelf}/${name}`)
    .toSorted((a, b) => madeAt(b) - madeAt(a));
}

function isFresh(project: Project, folder: string): boolean {
  try {
    return (
      path.basename(folder) ===
      fingerprint(project, JSON.parse(readFileSync(`${folder}/sources.json`, 'utf8')) as string[])
    );
  } catch {
    return false;
  }
}

async function buildInto(project: Project, folder: string): Promise<string[]> {
  const [{ buildSite }, { buildApi }] = await Promise.all([import('./buildSite'), import('./buildApi')]);
  const sources = await buildSite(project, `${folder}/site`);
  const [ofApi] = await Promise.all([
    project.app.backend.kind === 'server' ? buildApi(project, `${folder}/api`) : [],
    precompress(`${folder}/site/assets`),
  ]);
  return [...new Set([...sources, ...ofApi])].toSorted();
}

/**
 * The folder of the project's build, with site/ and, for our server, api/. It is built again only if something that
 * went into it has changed. A build appears whole and never changes, so instances can start together.
 */
export async function cachedBuild(project: Project): Promise<string> {
  const shelf = `${project.root}/.dashloom/builds/${path.parse(project.configFile).name}-${hash(project.configFile)}`;
  mkdirSync(shelf, { recursive: true });
  const fresh = buildsIn(shelf).find((folder) => isFresh(project, folder));
  if (fresh) return fresh;

  console.log('Building…');
  const draft = mkdtempSync(`${shelf}-`);
  try {
    const sources = await buildInto(project, draft);
    writeFileSync(`${draft}/sources.json`, JSON.stringify(sources));
    const folder = `${shelf}/${fingerprint(project, sources)}`;
    try {
      renameSync(draft, folder);
    } catch (error) {
      if (!existsSync(`${folder}/sources.json`)) throw error;
    }
    for (const old of buildsIn(shelf)
      .filter((other) => other !== folder)
      .slice(BUILDS_KEPT - 1))
      rmSync(old, { recursive: true, force: true });
    return folder;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
