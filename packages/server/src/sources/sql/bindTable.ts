import type { CompiledQuery } from 'kysely';
import {
  ApiError,
  BoundedCache,
  type Join,
  type SourceField,
  type SourceTable,
} from '@dashloom/core/internal/server';
import { compileWith, sql } from '../../database/kysely';
import type { Sql } from '../../database/Sql';
import type { Column, DatabaseSchema, Table } from './DatabaseSchema';
import type { Cell, Dialect } from './Dialect';
import { toId } from './recordIds';
import { valueOf } from './values';

export interface BoundField {
  columns: Column[];
  /** Its value is an id, made of those of its columns. */
  isId: boolean;
  /** Where each of them is in a selected row. */
  places: number[];
}

export interface BoundJoin {
  table: string;
  name: Sql;
  from: Column;
  to: Column;
}

/** A model's fields, matched with the columns that its table has now. */
export interface BoundTable {
  table: Table;
  name: Sql;
  key: Column[];
  /** With "id", where there is a key. */
  fields: Map<string, BoundField>;
  joins: Map<string, BoundJoin>;
  /** The columns that the fields need, of the table under the name ALIAS. */
  selected: Sql;
  /** Those of its unfiltered pages, which are asked for again and again. */
  statements: BoundedCache<CompiledQuery>;
}

export const ALIAS = 't';

export const changed = (fault: string): ApiError =>
  new ApiError(
    503,
    'sourceChanged',
    `${fault} Run \`dashloom new plugin\` with --from-db again, or mend the plugin's model.`,
  );

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The one with this name or, where a name was not given outright, the only one that it spells in another style. */
function named<Item extends { name: string }>(
  items: Item[],
  name: string,
  isLoose: boolean,
): Item | undefined {
  const alike = isLoose ? items.filter((item) => plain(item.name) === plain(name)) : [];
  return items.find((item) => item.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
}

function tableNamed({ tables }: DatabaseSchema, name: string): Table {
  const table = tables.get(name) ?? named([...tables.values()], name, true);
  if (table) return table;
  throw changed(`The table "${name}" is not in the database, or may not be read.`);
}

function columnNamed(table: Table, name: string, isLoose = false): Column {
  const column = named(table.columns, name, isLoose);
  if (column) return column;
  throw changed(
    `The table "${table.name}" has no column ${isLoose ? 'for the field ' : ''}"${name}" that may be read.`,
  );
}

function bindJoin(schema: DatabaseSchema, { through, from, to }: Join): BoundJoin {
  const table = tableNamed(schema, through);
  return {
    table: table.name,
    name: sql.id(schema.name, table.name),
    from: columnNamed(table, from),
    to: columnNamed(table, to),
  };
}

/** The model's type decides where a column's does not: SQLite's may have none, and a small integer may be a truth. */
function asDeclared(column: Column, { isNumeric, isBoolean }: SourceField): Column {
  const { kind, type, holdsAnything } = column;
  if (isNumeric && type === '') return { ...column, kind: 'decimal', holdsDoubles: true, holdsNumbers: true };
  if (isNumeric && kind === 'boolean' && (holdsAnything || type.startsWith('tinyint')))
    return { ...column, kind: 'integer' };
  return isBoolean && kind === 'integer' ? { ...column, kind: 'boolean' } : column;
}

export function bindTable(dialect: Dialect, schema: DatabaseSchema, origin: SourceTable): BoundTable {
  const table = tableNamed(schema, origin.name);
  const selected: Column[] = [];
  const fieldOf = (columns: Column[], isId: boolean): BoundField => ({
    columns,
    isId,
    places: columns.map((column) =>
      selected.includes(column) ? selected.indexOf(column) : selected.push(column) - 1,
    ),
  });
  const fields = new Map<string, BoundField>();
  const joins = new Map<string, BoundJoin>();
  for (const [name, field] of Object.entries(origin.fields)) {
    const { join, columns: written, isReference = false } = field;
    if (join) joins.set(name, bindJoin(schema, join));
    else {
      const columns = (written ?? [name]).map((column) =>
        asDeclared(columnNamed(table, column, !written), field),
      );
      fields.set(name, fieldOf(columns, isReference));
    }
  }
  const key =
    origin.key?.flatMap((name) => fields.get(name)?.columns ?? []) ??
    table.key.map((name) => columnNamed(table, name));
  if (key.length > 0) fields.set('id', fieldOf(key, true));
  else if (origin.can.get)
    throw changed(`The table "${table.name}" has no primary key, and its model no "key".`);
  if (joins.size > 0 && key.length !== 1)
    throw changed(`The table "${table.name}" needs a key of one column for a many-to-many field.`);

  const list = sql.join(selected.map((column) => dialect.read(column, sql.id(ALIAS, column.name))));
  // Written once, since that takes longer than the database takes to find a page.
  const text = compileWith(dialect.compiler)(list).sql;
  return {
    table,
    name: sql.id(schema.name, table.name),
    key,
    fields,
    joins,
    selected: sql.raw(text),
    statements: new BoundedCache(50),
  };
}

export const idOf = (columns: Column[], cells: Cell[]): string =>
  toId(cells.map((cell, index) => (cell === null ? null : String(valueOf(columns[index] as Column, cell)))));

/** A reference with a part missing points at nothing. */
export function fieldValue({ columns, isId }: BoundField, cells: Cell[]): ReturnType<typeof valueOf> | null {
  if (cells.includes(null)) return null;
  return isId ? idOf(columns, cells) : valueOf(columns[0] as Column, cells[0] as string);
}
