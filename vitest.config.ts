import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // One less than the cores by default, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{packages,plugins,scripts}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'plugins on SQLite',
          include: [
            'plugins/**/*.test.ts',
            'packages/core/src/resources/__tests__/{endpoints,transfer}.test.ts',
          ],
          setupFiles: ['packages/server/src/database/__tests__/pluginsOnSqlite.ts'],
        },
      },
    ],
  },
});
