import { defineConfig } from '@playwright/test';
import { sharedSites } from './e2e/support/sharedSites';
import { chromiumFlags, findChromium } from './scripts/chromium.js';

/** A test's page lives for seconds: too short for optimised code, or for collecting in small steps, to pay. */
const forShortLivedPages =
  '--js-flags=--single-threaded-gc --min-semi-space-size=32 --no-turbofan --invocation-count-for-maglev=3000 --no-memory-reducer --no-incremental-marking';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // An install waits much on the registry, so it runs beside the two workers that keep two cores busy.
  workers: 3,
  projects: [
    { name: 'install', testMatch: 'install.spec.ts', workers: 1 },
    { name: 'app', testIgnore: ['install.spec.ts', '**/e2e/providers/**'], workers: 2 },
  ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  webServer: sharedSites.map(({ file, variable }) => ({
    command: `node packages/cli/bin/dashloom.js serve --config ${file} --port 0`,
    wait: { stdout: new RegExp(`running at (?<${variable}>\\S+)\n`) },
    timeout: 180_000,
  })),
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium(), args: [...chromiumFlags, forShortLivedPages] },
  },
});
