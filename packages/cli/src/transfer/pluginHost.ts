import { pathToFileURL } from 'node:url';
import { CORE, loadBackendApp, type Project, type ResolvedPlugin } from '@dashloom/core/internal';
import type { BackendApp, Host } from '@dashloom/core/internal/backend';
import type { DataOptions } from '../serverData';

export interface TransferOptions extends DataOptions {
  user?: string;
  format?: string;
}

export const importSource = <Module>(file: string): Promise<Module> =>
  import(pathToFileURL(file).href) as Promise<Module>;

/** Core and one plugin, straight from their sources, so that nothing is built and no other plugin is migrated. */
function apiOf({ app }: Project, pluginId: string): BackendApp {
  const plugins = Object.fromEntries([CORE, pluginId].map((id) => [id, app.plugins[id] as ResolvedPlugin]));
  return loadBackendApp({ ...app, plugins, backend: { ...app.backend, kind: 'server' } }, importSource);
}

export async function emptyHost(project: Project, pluginId: string): Promise<Host> {
  const { createMemoryDriver } = await import('@dashloom/core/internal/mock');
  return {
    app: apiOf(project, pluginId),
    driver: createMemoryDriver(),
    samples: false,
    announce: () => undefined,
  };
}

/** Does the work on the server's data, for the account that `--user` names. */
export async function onServerData<Result>(
  project: Project,
  pluginId: string,
  options: TransferOptions,
  work: (host: Host, login: string) => Promise<Result>,
): Promise<Result> {
  const { user } = options;
  if (!user)
    throw new Error(
      '--user is missing. Name the account by its address; `dashloom user list` shows them all.',
    );
  const [{ Service }, { openData }] = await Promise.all([
    import('@dashloom/server'),
    import('../serverData'),
  ]);
  const database = await openData(project.root, options, true);
  const service = await Service.start(apiOf(project, pluginId), { database, samples: false, demo: true });
  return work(service.host, user).finally(() => service.close());
}
