import { createHttpApp, createSiteApp, listen } from '@dashloom/server';
import { announce, localUrl, type ListenOptions } from '../announce';
import { cachedBuild, holdBuild } from '../cachedBuild';
import { openFinishedBuild, type Build } from '../finishedBuild';
import { onShutdown } from '../onShutdown';
import { openProjectToBuild } from '../openProjectQuickly';
import { assertNoServerFlags, importApi, startService } from '../serverData';

async function buildIfChanged(options: ListenOptions): Promise<Build> {
  const project = await openProjectToBuild(options.config);
  if (project.app.backend.kind !== 'server') assertNoServerFlags(project, options);
  const folder = await cachedBuild(project);
  holdBuild(folder);
  return { project, folder };
}

export async function serve(options: ListenOptions): Promise<void> {
  const { project, folder } = options.built
    ? openFinishedBuild(options.built)
    : await buildIfChanged(options);
  const { app } = project;
  const hasApi = app.backend.kind === 'server';
  const site = createSiteApp({ folder: `${folder}/site`, publicPath: app.publicPath });
  const ownUrl = (): string => localUrl(app, options.host, listener.port);
  const service = hasApi
    ? await startService(project, await importApi(`${folder}/api`), options, ownUrl)
    : undefined;
  const http = service && (await createHttpApp(service, site));

  // A proxy would go on sending users to the port that it was told.
  const listener = await listen(http?.app ?? site, { ...options, exact: hasApi && options.isPortGiven });
  onShutdown(async () => {
    http?.endStreams();
    await listener.close();
    await service?.close();
  });
  await announce(
    app,
    options,
    listener.port,
    service,
    options.built
      ? `This is the finished build in ${options.built}.`
      : 'This is the production build. `npm run dev` applies your edits live.',
  );
}
