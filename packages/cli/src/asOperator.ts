import {
  CORE,
  loadBackendApp,
  SERVER_PASSWORD_LENGTH,
  type ResolvedApp,
  type ResolvedPlugin,
} from '@dashloom/core/internal';
import { operate, type Operator } from '@dashloom/core/internal/server';
import { createPost, Service } from '@dashloom/server';
import { importSource } from './importSource';
import { openProjectQuickly } from './openProjectQuickly';
import { openData, type DataOptions } from './serverData';

export interface UserOptions extends DataOptions {
  passwordStdin?: boolean;
}

/** Accounts and tasks are core's alone, so no plugin is loaded or migrated, and a config for any backend will do. */
const coreOnly = (app: ResolvedApp): ResolvedApp => ({
  ...app,
  backend: { ...app.backend, kind: 'server', minPasswordLength: SERVER_PASSWORD_LENGTH },
  plugins: { [CORE]: app.plugins[CORE] as ResolvedPlugin },
});

/** Runs core's calls on the server's data, and prints what the work gives. */
export async function asOperator(
  options: UserOptions,
  work: (operator: Operator, homeUrl: string | undefined, app: ResolvedApp) => Promise<string>,
  mustExist = true,
): Promise<void> {
  const project = await openProjectQuickly(options.config);
  const { publicUrl } = project.app.backend;
  const api = loadBackendApp(coreOnly(project.app), importSource);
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
