import type { Database } from './Database';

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
  // Nor does a command that opens no database wait for the query builder's hundreds of modules.
  const { SqlDatabase } = await import('./SqlDatabase');
  return new SqlDatabase(engine);
}
