import { loadProject, type Project } from '@dashloom/core/internal';
import { keepProject, keptProject } from './keptProject';

/** With every check. These need the bundler's parser, which a server that starts from a finished build goes without. */
const openProjectInFull = async (configFile: string): Promise<Project> =>
  (await import('./openProject')).openProject(configFile);

/** Checked in full, now or on an earlier run that read the same files. */
export async function openProjectToBuild(configFile: string): Promise<Project> {
  const kept = keptProject(configFile);
  if (kept) return kept;
  const readAt = Date.now();
  const project = await openProjectInFull(configFile);
  keepProject(project, readAt);
  return project;
}

/** The same project in less time, for a command that builds nothing. A problem has it checked in full, to list them all. */
export async function openProjectQuickly(configFile: string): Promise<Project> {
  try {
    return keptProject(configFile) ?? loadProject(configFile, undefined, { trustsSchemas: true });
  } catch {
    return openProjectInFull(configFile);
  }
}
