import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo, Server } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect, type Fixtures } from '@playwright/test';
import { startPostgres, type TestPostgres } from '../../packages/server/src/__tests__/postgres';
import { makeProject, repository, startDashloom } from './cli';
import { test as browserTest } from './test';

/** Every plugin. */
export const serverConfig = path.join(repository, 'e2e/fixtures/server.json');
/** To-do, users, pages and the fixtures, which start in half the time. */
export const fewAppsConfig = path.join(repository, 'e2e/fixtures/fewAppsOnServer.json');
/** The apps that need no other on the server, and have one test there each. */
export const otherAppsConfig = path.join(repository, 'e2e/fixtures/otherAppsOnServer.json');
/** To-do and the manual under a public path, where anyone may sign up. */
export const signUpConfig = path.join(repository, 'e2e/fixtures/signUpInFolder.json');
export const sharedContactsConfig = path.join(repository, 'e2e/fixtures/sharedContacts.json');

type Running = Awaited<ReturnType<typeof startDashloom>>;

interface ServerFixtures {
  /** The config that `startServer` serves. */
  served: string;
  /** An empty folder, which is the data folder of every server that names no database. */
  data: string;
  /** Starts `dashloom serve` on a free port, until the test ends. Later flags replace earlier ones. */
  startServer: (flags?: string[], env?: Record<string, string>) => Promise<Running>;
  postgres: TestPostgres;
  /** A project of a few plugins on the server, which lasts until the servers have stopped. */
  newProject: (config?: object) => ReturnType<typeof makeProject>;
}

const fixtures: Fixtures<ServerFixtures> = {
  served: [serverConfig, { option: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  data: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-data-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  newProject: ({ data }, use) => use((config) => makeProject({ extends: fewAppsConfig, ...config }, data)),
  startServer: async ({ data, served }, use) => {
    const started: Running[] = [];
    await use(async (flags = [], env = {}) => {
      const place = env.DATABASE_URL ? [] : ['--data', data];
      const server = await startDashloom(
        ['serve', '--config', served, '--port', '0', ...place, ...flags],
        env,
      );
      started.push(server);
      return server;
    });
    await Promise.all(started.map((server) => server.stop()));
    for (const server of started) expect(server.output().match(/.*"level":"error".*/g)).toBeNull();
  },
  // oxlint-disable-next-line no-empty-pattern -- as above
  postgres: async ({}, use) => {
    const postgres = await startPostgres();
    await use(postgres);
    await postgres.remove();
  },
};

/** For tests that open no browser. */
export const apiTest = base.extend<ServerFixtures>(fixtures);
export const test = browserTest.extend<ServerFixtures>(fixtures).extend({
  // The browser leaves before the servers do, or it would complain of them.
  page: async ({ page, startServer: _outlivesThePage }, use) => {
    await use(page);
    const others = page
      .context()
      .pages()
      .filter((open) => open !== page);
    await Promise.all(others.map((open) => open.close()));
    // Closing it too would cost the next test a new process, with nothing compiled.
    if (!page.isClosed()) await page.goto('about:blank');
  },
});

/** Puts a server of the test's own on a free loopback port, and gives the port. */
export async function onFreePort(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export const portOf = ({ url }: Running) => new URL(url).port;
