import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  projects: undefined,
  outputDir: '../../test-results/providers',
  // Each worker would start the providers and build the apps again.
  workers: 1,
  webServer: [],
});
