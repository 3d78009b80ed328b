import type { AddressInfo } from 'node:net';
import { coreFolder, isFile, ProjectError, type Project } from '@dashloom/core/internal';
import { createServer, searchForWorkspaceRoot, type Plugin, type ViteDevServer } from 'vite';
import { announce, type ListenOptions } from '../announce';
import { openProject } from '../openProject';
import { staleTypeFiles, writeTypeFiles } from '../types/typeFiles';
import { VIRTUAL_PREFIX } from '../vite/code';
import { viteConfig } from '../vite/viteConfig';

const isModule = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file);

function reloadPage(server: ViteDevServer): void {
  const { moduleGraph } = server.environments.client;
  for (const [id, module] of moduleGraph.idToModuleMap) {
    if (id.includes(VIRTUAL_PREFIX)) moduleGraph.invalidateModule(module);
  }
  server.ws.send({ type: 'full-reload' });
}

export async function dev(options: ListenOptions): Promise<void> {
  let project: Project = openProject(options.config);
  let failure: ProjectError | undefined;

  function showFailure(server: ViteDevServer): void {
    if (failure) server.ws.send({ type: 'error', err: { message: failure.message, stack: '' } });
  }

  async function reopen(server: ViteDevServer): Promise<void> {
    const { publicPath } = project.app;
    try {
      project = openProject(options.config);
      failure = undefined;
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      failure = error;
      console.error(error.message);
      showFailure(server);
      return;
    } finally {
      server.watcher.add((failure ?? project).files);
    }
    writeTypeFiles((await staleTypeFiles(project)).filter(({ file }) => isFile(file)));
    if (project.app.publicPath === publicPath) {
      console.log('Applied the change.');
      reloadPage(server);
    } else await server.restart();
  }

  const followProject: Plugin = {
    name: 'dashloom:follow-project',
    config: () => ({ base: project.app.publicPath }),
    configureServer(server) {
      server.watcher.add(project.files);
      server.ws.on('connection', () => showFailure(server));
      server.watcher.on('all', (_event, changed) => {
        const file = changed.replaceAll('\\', '/');
        // Vite itself swaps an edited module, unless that module is what was wrong.
        const matters = failure
          ? failure.files.includes(file)
          : project.files.includes(file) && !isModule(file);
        if (matters) reopen(server).catch((error: unknown) => console.error((error as Error).message));
      });
    },
  };

  const config = viteConfig(() => project);
  const server = await createServer({
    ...config,
    plugins: [config.plugins, followProject],
    // The scanner cannot see through virtual modules, and a dependency that it finds late reloads the page.
    optimizeDeps: {
      // The scanner runs no transforms, and gives up on everything at an import that it cannot resolve.
      exclude: ['dashloom:icon'],
      entries: [
        'index.html',
        `${coreFolder}/src/mock/connectMockBackend.ts`,
        `${coreFolder}/src/manifest/validatorRuntime.ts`,
        ...project.files.filter(isModule),
      ],
    },
    server: {
      host: options.host,
      port: options.port,
      fs: {
        allow: [
          searchForWorkspaceRoot(coreFolder),
          ...Object.values(project.app.plugins).map(({ file }) => `${file}/..`),
        ],
      },
    },
  });
  await server.listen();
  announce(
    project.app,
    options,
    (server.httpServer?.address() as AddressInfo | undefined)?.port ?? options.port,
  );
  console.log('Edits to code, manifests and the config apply as you save them. Ctrl+C stops it.');
}
