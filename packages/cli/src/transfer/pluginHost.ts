import { CORE, loadBackendApp, type Project, type ResolvedPlugin } from '@dashloom/core/internal';
import { loadMemoryDriver, type BackendApp, type Host } from '@dashloom/core/internal/server';
import { importSource } from '../importSource';
import type { DataOptions } from '../serverData';

export interface TransferOptions extends DataOptions {
  user?: string;
  format?: string;
}

/** Core, one plugin and those that it is linked with, from their sources: nothing is built, and no other is migrated. */
function apiOf({ app }: Project, pluginId: string): BackendApp {
  const ids = new Set([CORE, pluginId]);
  // A set's loop also visits what is added on the way.
  for (const id of ids) {
    for (const { links = [], referrers = [] } of Object.values(app.plugins[id]?.models ?? {}))
      for (const { plugin } of [...links, ...referrers]) ids.add(plugin);
  }
  const plugins = Object.fromEntries([...ids].map((id) => [id, app.plugins[id] as ResolvedPlugin]));
  return loadBackendApp({ ...app, plugins, backend: { ...app.backend, kind: 'server' } }, importSource);
}

export async function emptyHost(project: Project, pluginId: string): Promise<Host> {
  const { createMemoryDriver } = await loadMemoryDriver();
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
