// Resolving a project is a third of a server's start, so the result is kept for as long as what went into it stays.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import {
  absolutePath,
  coreFolder,
  locateManifests,
  openConfig,
  projectRoot,
  Report,
  type Project,
} from '@dashloom/core/internal';
import { codeFolder } from './compiled';
import { hash } from './fingerprint';

const fileOf = (configFile: string): string =>
  `${projectRoot(configFile)}/.dashloom/projects/${path.parse(configFile).name}-${hash(configFile)}`;

/** The last two change with an install, which decides the packages that are absent. */
const inputsOf = ({ files, root }: Project): string[] => [
  ...files,
  `${coreFolder}/icons/shapes.json.gz`,
  `${root}/package.json`,
  `${root}/node_modules/.package-lock.json`,
];

function stateOf(project: Project): { stamp: string; changedAt: number } {
  const stats = inputsOf(project).map((file) => statSync(file, { throwIfNoEntry: false }));
  // With no file changed, a new folder or a moved link can still put another plugin in one's place.
  const manifests = locateManifests(openConfig(project.configFile), project.root, new Report());
  return {
    stamp: hash([codeFolder, manifests, stats.map((file) => file && [file.ctimeMs, file.size])]),
    changedAt: Math.max(...stats.map((file) => file?.ctimeMs ?? 0)),
  };
}

export function keptProject(configFile: string): Project | undefined {
  try {
    const bytes = readFileSync(fileOf(absolutePath(configFile)));
    const { stamp, project } = deserialize(bytes) as { stamp: string; project: Project };
    return stamp === stateOf(project).stamp ? project : undefined;
  } catch {
    return undefined;
  }
}

/** A file that has changed since `readAt` may have been read as it was before, so nothing is kept then. */
export function keepProject(project: Project, readAt: number): void {
  const file = fileOf(project.configFile);
  try {
    const { stamp, changedAt } = stateOf(project);
    if (changedAt >= readAt) return;
    mkdirSync(path.dirname(file), { recursive: true });
    // It appears whole, so instances can start together.
    writeFileSync(`${file}.${process.pid}`, serialize({ stamp, project }));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // Where nothing can be written, each start resolves the project.
  }
}
