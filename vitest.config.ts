import { defineConfig } from 'vitest/config';

const ofPlugins = 'plugins/**/*.test.ts';
/** These put an IndexedDB among the globals for good. */
const ofMock = 'packages/core/src/mock/**/*.test.ts';
/** Loading core and compiling its schemas for each file would take longer than most tests do. */
const sharingModules = { isolate: false, unstubGlobals: true, unstubEnvs: true, restoreMocks: true };

export default defineConfig({
  test: {
    // One less than the cores by default, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'packages',
          include: ['{compatibility,packages,scripts}/**/*.test.ts'],
          exclude: [ofMock, '**/node_modules/**'],
          ...sharingModules,
        },
      },
      { extends: true, test: { name: 'mock', include: [ofMock] } },
      { extends: true, test: { name: 'plugins', include: [ofPlugins], ...sharingModules } },
      {
        extends: true,
        test: {
          name: 'plugins on SQLite',
          include: [ofPlugins, 'packages/core/src/resources/__tests__/{endpoints,transfer}.test.ts'],
          setupFiles: ['packages/server/src/database/__tests__/pluginsOnSqlite.ts'],
          ...sharingModules,
        },
      },
    ],
  },
});
