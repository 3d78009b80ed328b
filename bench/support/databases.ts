import { hasPostgres, startPostgres } from '../../packages/server/src/__tests__/postgres';
import type { DatabasePlace } from '../../packages/server/src/database/openDatabase';
import { afterwards } from './cleanUp';
import { note } from './Measure';
import { makeFolder } from './projects';

export interface DatabaseKind {
  name: 'SQLite' | 'PostgreSQL';
  /** An empty one. */
  create(): Promise<DatabasePlace>;
}

/** Those on this machine, until the measure ends. BENCH_DATABASE names one alone. */
export async function databaseKinds(): Promise<DatabaseKind[]> {
  const only = process.env.BENCH_DATABASE;
  const kinds: DatabaseKind[] = [{ name: 'SQLite', create: async () => ({ dataFolder: makeFolder() }) }];
  if (!hasPostgres) note('PostgreSQL is not installed, and so is not measured.');
  else if (only !== 'SQLite') {
    const postgres = await startPostgres();
    afterwards(() => postgres.remove());
    kinds.push({
      name: 'PostgreSQL',
      create: async () => ({ dataFolder: '', url: await postgres.createDatabase() }),
    });
  }
  return kinds.filter(({ name }) => !only || name === only);
}

/** What tells `dashloom serve` the place. */
export const flagsFor = ({ dataFolder, url }: DatabasePlace): string[] =>
  url ? ['--database-url', url] : ['--data', dataFolder];
