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
import type { Project } from '@dashloom/core/internal';
import { buildApart } from './buildApart';
import { fingerprint, hash } from './fingerprint';

/** Besides those in use. Going back to a recent config then needs no build. */
const BUILDS_KEPT = 3;

export const shelfOf = (project: Project): string =>
  `${project.root}/.dashloom/builds/${path.parse(project.configFile).name}-${hash(project.configFile)}`;

/** Newest first. */
export function buildsIn(shelf: string): string[] {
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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export const isInUse = (folder: string): boolean =>
  existsSync(folder) &&
  readdirSync(folder).some((name) => name.endsWith('.pid') && isRunning(parseInt(name)));

/** Keeps later builds from deleting this one while this process serves it. */
export function holdBuild(folder: string): void {
  const mark = `${folder}/${process.pid}.pid`;
  try {
    writeFileSync(mark, '');
    process.once('exit', () => rmSync(mark, { force: true }));
  } catch {
    // Where nothing can be written, nothing is deleted either.
  }
}

/**
 * The folder of the project's build, with site/ and, for our server, api/. It is built again only if something that
 * went into it has changed. A build appears whole and never changes, so instances can start together.
 */
export async function cachedBuild(project: Project): Promise<string> {
  const shelf = shelfOf(project);
  mkdirSync(shelf, { recursive: true });
  const fresh = buildsIn(shelf).find((folder) => isFresh(project, folder));
  if (fresh) return fresh;

  console.log('Building…');
  const draft = mkdtempSync(`${shelf}-`);
  try {
    const sources = await buildApart({ project, folder: draft });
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
      if (!isInUse(old)) rmSync(old, { recursive: true, force: true });
    return folder;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
