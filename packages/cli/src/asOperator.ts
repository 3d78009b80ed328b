import { CORE, loadBackendApp, SERVER_PASSWORD_LENGTH, type ResolvedApp } from '@dashloom/core/internal';
import { operate, type BackendApp, type Operator } from '@dashloom/core/internal/server';
import { createPost, Service } from '@dashloom/server';
import { openFinishedBuild } from './finishedBuild';
import { importSource } from './importSource';
import { openProjectQuickly } from './openProjectQuickly';
import { importApi, openData, type DataOptions } from './serverData';

export interface UserOptions extends DataOptions {
  passwordStdin?: boolean;
}

/** Accounts and tasks are core's alone, so no plugin is loaded or migrated, and a config for any backend will do. */
const coreOnly = <App extends ResolvedApp | BackendApp>(app: App): App => ({
  ...app,
  backend: { ...app.backend, kind: 'server', minPasswordLength: SERVER_PASSWORD_LENGTH },
  plugins: { [CORE]: app.plugins[CORE] },
});

/** Runs core's calls on the server's data, and prints what the work gives. */
export async function asOperator(
  options: UserOptions,
  work: (operator: Operator, homeUrl: string | undefined, app: ResolvedApp) => Promise<string>,
  mustExist = true,
): Promise<void> {
  const built = options.built ? openFinishedBuild(options.built) : undefined;
  const project = built?.project ?? (await openProjectQuickly(options.config));
  const { publicUrl } = project.app.backend;
  const api = built
    ? coreOnly(await importApi(`${built.folder}/api`))
    : loadBackendApp(coreOnly(project.app), importSource);
  const service = await Service.start(api, {
    post: publicUrl && !options.passwordStdin ? createPost(project, process.env, () => publicUrl) : undefined,
    database: await openData(project.root, options, mustExist),
    samples: false,
    demo: true,
    report: (_message, error) => console.error(`The mail was not sent: ${(error as Error).message}`),
  });
  await operate(service.host, (operator) => work(operator, publicUrl, project.app))
    .then(console.log)
    // No server may be running to send the link.
    .then(() => service.host.post && service.workers.drain(({ name }) => name === 'mailLink'))
    .finally(() => service.close());
}
