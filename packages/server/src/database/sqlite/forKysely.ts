import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { FORMAT_TABLE } from '../names';

const CACHED_STATEMENTS = 200;

/** libsql aborts the whole process on a parameter of any other type. */
function toParameter(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value === null || typeof value === 'string' || typeof value === 'number' || Buffer.isBuffer(value))
    return value;
  throw new TypeError(`SQLite cannot take a parameter of the type ${typeof value}.`);
}

/**
 * libsql as Kysely's dialect expects it. A prepared statement that meets another process's lock stays active, and
 * blocks every commit until it is collected as garbage. So locks are only ever taken through `exec`.
 */
export function forKysely(database: Libsql.Database): SqliteDatabase {
  // Statements hold native memory that the garbage collector does not see.
  const cache = new Map<string, Libsql.Statement>();
  let hasWriteLock = false;

  function prepared(text: string): Libsql.Statement {
    const statement = cache.get(text) ?? database.prepare(text);
    cache.delete(text);
    cache.set(text, statement);
    if (cache.size > CACHED_STATEMENTS) cache.delete(cache.keys().next().value as string);
    return statement;
  }

  function read(text: string, parameters: readonly unknown[]): unknown[] {
    return prepared(text).all(parameters.map(toParameter));
  }

  function write(text: string, parameters: readonly unknown[]): void {
    if (parameters.length === 0) {
      database.exec(text);
      if (text.startsWith('begin')) hasWriteLock = text === 'begin immediate';
      return;
    }
    if (!hasWriteLock) database.exec(`delete from ${FORMAT_TABLE} where false`);
    hasWriteLock = true;
    prepared(text).run(parameters.map(toParameter));
  }

  function prepare(text: string): SqliteStatement {
    return {
      reader: /^(select|pragma|explain)/.test(text),
      all(parameters) {
        return read(text, parameters);
      },
      iterate(parameters) {
        return read(text, parameters).values();
      },
      run(parameters) {
        write(text, parameters);
        return { changes: 0, lastInsertRowid: 0 };
      },
    };
  }

  return { prepare, close: () => void database.close() };
}
