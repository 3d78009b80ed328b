import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test as base } from '@playwright/test';
import { makeProject, startDashloom } from './cli';
import { closeIfAltered, forgetHistory } from './devtools';
import { watchProblems } from './watchProblems';

interface Options {
  /** None for the default app, or else changes to `fewApps.json`, which are then built and served once per worker. */
  config: object;
  /** Console errors that the test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp | undefined;
}

export const test = base.extend<
  Options & { watchBrowser: void },
  { serve: (config: object) => Promise<string> }
>({
  config: [{}, { option: true }],
  expectedErrors: [undefined, { option: true }],

  serve: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project: { outputDir } }) => {
      const sites = new Map<string, { url: string; close: () => Promise<void> }>();
      await use(async (config) => {
        const key = JSON.stringify(config);
        if (key === '{}') return process.env.DEFAULT_SITE!;
        if (!sites.has(key)) {
          // A fixture that is served as it is has one build, which every worker and test shares.
          const { extends: file, ...changes } = config as { extends?: string };
          const project = file && Object.keys(changes).length === 0 ? undefined : makeProject(config);
          const configFile = project?.configFile ?? file!;
          // Two workers that started it at the same moment would each build it.
          const lock = path.join(
            outputDir,
            `${path.basename(path.dirname(configFile))}-${path.basename(configFile)}.lock`,
          );
          await expect.poll(() => mkdirSync(lock, { recursive: true }), { timeout: 80_000 }).toBeTruthy();
          const server = await startDashloom(['serve', '--config', configFile, '--port', '0']).finally(() =>
            rmSync(lock, { recursive: true }),
          );
          sites.set(key, { url: server.url, close: () => server.stop().then(project?.remove) });
        }
        return sites.get(key)!.url;
      });
      for (const site of sites.values()) await site.close();
    },
    { scope: 'worker' },
  ],

  baseURL: async ({ serve, config }, use) => use(await serve(config)),

  page: async ({ page }, use) => {
    await forgetHistory(page);
    await use(page);
    await closeIfAltered(page);
  },

  watchBrowser: [
    async ({ context, expectedErrors }, use) => {
      const problemsBut = watchProblems(context);
      await use();
      await context.clearPermissions();
      expect(problemsBut(expectedErrors)).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
