import type { Database } from './Database';
import { SqlDatabase } from './SqlDatabase';

export interface DatabasePlace {
  /** Holds dashloom.db, unless `url` is given. */
  dataFolder: string;
  /** A PostgreSQL address. */
  url?: string;
  /** Refuses to create a new SQLite file. */
  mustExist?: boolean;
}

export async function openDatabase({ dataFolder, url, mustExist = false }: DatabasePlace): Promise<Database> {
  // Only the driver in use is loaded: SQLite's is native code, which not every platform has.
  const engine = url
    ? await (await import('./postgres/openPostgres')).openPostgres(url)
    : await (await import('./sqlite/openSqlite')).openSqlite(dataFolder, mustExist);
  return new SqlDatabase(engine);
}
