import { loadProject, type Project } from '@dashloom/core/internal';

/** With every check. These need the bundler's parser, which a server that starts from a finished build goes without. */
export const openProjectInFull = async (configFile: string): Promise<Project> =>
  (await import('./openProject')).openProject(configFile);

/** The same project in half the time, for a command that builds nothing. A problem has it checked in full, to list them all. */
export async function openProjectQuickly(configFile: string): Promise<Project> {
  try {
    return loadProject(configFile, undefined, { trustsSchemas: true });
  } catch {
    return openProjectInFull(configFile);
  }
}
