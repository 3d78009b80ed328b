import { ApiError, type JsonObject, type Row } from '@dashloom/core/internal/server';
import { encodeFields, escapeText, unescapeText } from './encoding';
import type { Sql } from './Sql';
import { sql } from './kysely';

/** PostgreSQL indexes no more than 2,704 bytes. SQLite keeps to the same, so that any backup fits both. */
const MAX_KEY_BYTES = 2000;

/** PostgreSQL gives its 64-bit integers as text. */
export interface StoredRow {
  owner: string;
  id: string;
  version: number | string;
  created: number | string;
  removed_at: number | string | null;
  removed_with: string | null;
  search_text: string;
  sort_keys: string;
  data: string;
}

const valueColumns = ['version', 'created', 'removed_at', 'removed_with', 'search_text', 'sort_keys', 'data'];

export const rowColumns: Sql = sql.raw(['owner', 'id', ...valueColumns].join(', '));

/** `rowColumns`, of a row that has a name. */
export const columnsOf = (row: string): Sql =>
  sql.raw(['owner', 'id', ...valueColumns].map((name) => `${row}.${name}`).join(', '));

export const overwriteRow: Sql = sql.raw(
  `on conflict (owner, id) do update set ${[...valueColumns, 'fields'].map((name) => `${name} = excluded.${name}`).join(', ')}`,
);

/** In the order of `insertValues`. */
export function valuesOf(row: Row): unknown[] {
  const [owner, id] = [escapeText(row.owner), escapeText(row.id)];
  if (Buffer.byteLength(owner + id) > MAX_KEY_BYTES)
    throw new ApiError(
      400,
      'invalid',
      `The id is too long: with its owner's, it may take ${MAX_KEY_BYTES} bytes.`,
    );
  return [
    owner,
    id,
    row.version,
    row.created,
    row.removedAt ?? null,
    row.removedWith === undefined ? null : escapeText(row.removedWith),
    escapeText(row.text),
    JSON.stringify(row.sortKeys),
    JSON.stringify(row.data),
    encodeFields(row),
  ];
}

export function insertValues(table: Sql, rows: unknown[][]): Sql {
  return sql`insert into ${table} (${rowColumns}, fields) values ${sql.join(rows.map((values) => sql`(${sql.join(values)})`))}`;
}

export const insertRows = (table: Sql, rows: Row[]): Sql => insertValues(table, rows.map(valuesOf));

export const hasKey = (owner: string, id: string): Sql =>
  sql`owner = ${escapeText(owner)} and id = ${escapeText(id)}`;

export function toRow(stored: StoredRow): Row {
  const row: Row = {
    owner: unescapeText(stored.owner),
    id: unescapeText(stored.id),
    version: Number(stored.version),
    created: Number(stored.created),
    data: JSON.parse(stored.data) as JsonObject,
    text: unescapeText(stored.search_text),
    sortKeys: JSON.parse(stored.sort_keys) as Row['sortKeys'],
  };
  if (stored.removed_at !== null) row.removedAt = Number(stored.removed_at);
  if (stored.removed_with !== null) row.removedWith = unescapeText(stored.removed_with);
  return row;
}
