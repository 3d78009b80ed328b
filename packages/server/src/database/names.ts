import { createHash } from 'node:crypto';
import { memoize } from 'es-toolkit/function/memoize';
import type { Sql } from './Sql';
import { sql } from './kysely';

export const FORMAT_TABLE = 'dashloom_format';
export const CATALOG_TABLE = 'dashloom_tables';
export const BYTES_TABLE = 'dashloom_bytes';
export const JOURNAL_TABLE = 'dashloom_journal';

export const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 10);

/**
 * The SQL name of "<plugin>/<model>". The hash keeps apart names that differ only in case or beyond the cut, and
 * the cut leaves room for an index's suffix within PostgreSQL's 63 bytes.
 */
export const sqlNameOf = memoize((table: string): string => {
  const readable = table.toLowerCase().replace(/[^a-z0-9]+/g, '_');
  return `dl_${readable.slice(0, 34)}_${shortHash(table)}`;
});

export const tableRef = (table: string): Sql => sql.id(sqlNameOf(table));
