// JavaScript, since a reader's thread loads it as it is.
import Libsql from 'libsql';

const CACHED_STATEMENTS = 200;

/**
 * libsql aborts the whole process on a parameter of any other type.
 * @param {unknown} value
 */
function toParameter(value) {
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

/** Prepares each text once. Statements hold native memory that the garbage collector does not see. */
export class Statements {
  /** @type {Map<string, { statement: Libsql.Statement, columns: string[] }>} */
  #cache = new Map();
  #database;

  /** @param {Libsql.Database} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * @param {string} text
   * @param {readonly unknown[]} parameters
   * @param {(row: object) => unknown} onRow
   */
  read(text, parameters, onRow) {
    const { statement, columns } = this.#prepared(text);
    // libsql makes each column's name anew for every row, which takes a quarter of a page's time.
    for (const values of statement.iterate(parameters.map(toParameter))) {
      /** @type {Record<string, unknown>} */
      const row = {};
      columns.forEach((name, index) => (row[name] = /** @type {unknown[]} */ (values)[index]));
      onRow(row);
    }
  }

  /**
   * @param {string} text
   * @param {readonly unknown[]} parameters
   */
  write(text, parameters) {
    this.#prepared(text).statement.run(parameters.map(toParameter));
  }

  /** @param {string} text */
  #prepared(text) {
    const cache = this.#cache;
    let prepared = cache.get(text);
    if (prepared) cache.delete(text);
    else {
      const statement = this.#database.prepare(text);
      prepared = {
        statement,
        columns: isQuery(text)
          ? statement
              .raw()
              .columns()
              .map(({ name }) => name)
          : [],
      };
    }
    cache.set(text, prepared);
    if (cache.size > CACHED_STATEMENTS) cache.delete(cache.keys().next().value ?? '');
    return prepared;
  }
}
