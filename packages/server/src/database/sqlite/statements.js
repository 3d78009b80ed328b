// JavaScript, since a reader's thread loads it as it is.
import Libsql from 'libsql';

const CACHED_STATEMENTS = 200;

/**
 * libsql aborts the whole process on a parameter of any other type.
 * @param {unknown} value
 */
export function toParameter(value) {
  if (typeof value === 'boolean') return Number(value);
  if (value === null || typeof value === 'string' || typeof value === 'number' || Buffer.isBuffer(value))
    return value;
  throw new TypeError(`SQLite cannot take a parameter of the type ${typeof value}.`);
}

/** @param {string} text */
export const isQuery = (text) => /^(select|pragma|explain)/.test(text);

/**
 * SQLite's own way of waiting for a lock would stop the thread.
 * @param {string} file
 */
export const openFile = (file) => new Libsql(file, { timeout: 0 });

/**
 * Prepares each text once. Statements hold native memory that the garbage collector does not see.
 * @param {Libsql.Database} database
 * @returns {(text: string) => Libsql.Statement}
 */
export function statementsOf(database) {
  /** @type {Map<string, Libsql.Statement>} */
  const cache = new Map();
  return (text) => {
    const statement = cache.get(text) ?? database.prepare(text);
    cache.delete(text);
    cache.set(text, statement);
    if (cache.size > CACHED_STATEMENTS) cache.delete(cache.keys().next().value ?? '');
    return statement;
  };
}
