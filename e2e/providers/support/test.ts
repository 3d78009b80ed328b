import { createServer } from 'node:http';
import path from 'node:path';
import { makeProject, startDashloom } from '../../support/cli';
import { onFreePort } from '../../support/server';
import { test as base } from '../../support/test';
import { projectId, startEmulator } from './emulator';
import { clientId, openIdProvider } from './openId';
import { realtimeDatabase } from './standIns';

/** The providers, and an app on each backend that uses them all. */
async function startAll(onEnd: (stop: () => unknown) => void) {
  const database = realtimeDatabase();
  const servers = [createServer(), createServer((...exchange) => void database.handle(...exchange))];
  const [issuerPort, databasePort] = await Promise.all(servers.map(onFreePort));
  for (const server of servers) onEnd(() => server.close().closeAllConnections());
  const emulator = await startEmulator(databasePort);
  onEnd(() => emulator.stop());
  const issuer = `http://127.0.0.1:${issuerPort}`;

  async function serve(config: object, hasData = false) {
    const project = makeProject({
      extends: undefined,
      id: 'dashloom',
      home: '/apps/todo/all',
      shortcuts: ['todo'],
      languages: ['en'],
      plugins: {
        todo: { auth: 'signedIn' },
        pages: {},
        'auth-firebase': {
          options: {
            projectId,
            apiKey: 'any',
            emulatorUrl: emulator.url,
            databaseURL: `http://127.0.0.1:${databasePort}`,
          },
        },
        'auth-auth0': { options: { issuer, clientId } },
        'auth-oidc': {
          options: {
            issuer,
            clientId,
            name: 'Acme ID',
            scopes: ['profile', 'groups'],
            roles: { claim: 'groups', map: { sales: 'staff', everyone: 'user' } },
          },
        },
      },
      ...config,
    });
    onEnd(project.remove);
    const data = hasData ? ['--data', path.join(project.folder, 'data')] : [];
    const site = await startDashloom(['serve', '--config', project.configFile, '--port', '0', ...data]);
    onEnd(() => site.stop());
    return site.url;
  }

  const [mirage, server] = await Promise.all([
    serve({ publicPath: '/admin/' }),
    serve({ backend: { kind: 'server', signUp: { enabled: true } } }, true),
    emulator.ready,
  ]);
  const openId = openIdProvider(issuer, [mirage, server]);
  servers[0].on('request', openId.handle);
  return { sites: { mirage, server }, database, openId };
}

export const backends = [
  { backend: 'mirage', role: 'admin' },
  { backend: 'server', role: 'user' },
] as const;

export const test = base.extend<
  { backend: 'mirage' | 'server' },
  { providers: Awaited<ReturnType<typeof startAll>> }
>({
  backend: ['mirage', { option: true }],
  providers: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const stops: (() => unknown)[] = [];
      try {
        await use(await startAll((stop) => stops.unshift(stop)));
      } finally {
        for (const stop of stops) await stop();
      }
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  baseURL: ({ providers, backend }, use) => use(providers.sites[backend]),
});

export { expect } from '@playwright/test';
