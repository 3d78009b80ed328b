import { defineConfig } from '@playwright/test';
import { chromiumFlags, findChromium } from './scripts/chromium.js';

const ofProviders = '**/e2e/providers/**';

export default defineConfig({
  testDir: 'e2e',
  // A file's tests stay in one worker, which has then compiled their screens and started their server.
  fullyParallel: false,
  forbidOnly: !!process.env.CI,
  // An install waits much on the registry, so it runs beside the two workers that keep two cores busy.
  workers: 3,
  projects: [
    // What `npm test` runs. The others are `npm run test:full`.
    { name: 'journeys', grep: /@journey/, testIgnore: ofProviders, workers: 2 },
    { name: 'install', testMatch: 'install.spec.ts', workers: 1, use: { reuseContext: false } },
    // Each further worker would start the providers and build the apps again.
    { name: 'providers', testDir: 'e2e/providers', workers: 1, use: { reuseContext: false } },
    { name: 'details', grepInvert: /@journey/, testIgnore: ['install.spec.ts', ofProviders], workers: 2 },
  ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Most tests use the default app, which is served once for the whole run.
  webServer: {
    command: 'node packages/cli/bin/dashloom.js serve --port 0',
    wait: { stdout: /running at (?<DEFAULT_SITE>\S+)\n/ },
    timeout: 180_000,
  },
  use: {
    // The app's scripts are then compiled once for many tests. e2e/support/test.ts puts back what Playwright does not.
    reuseContext: true,
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});
