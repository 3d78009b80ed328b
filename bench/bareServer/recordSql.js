// Loaded before `dashloom serve`, to write down each statement that it sends to SQLite.
import { appendFileSync, existsSync } from 'node:fs';
import Libsql from 'libsql';

const file = process.env.SQL_RECORD ?? '';
const { exec, prepare } = Object.getOwnPropertyDescriptors(Libsql.prototype);

/** @param {{ text: string, parameters?: unknown }} statement */
function record(statement) {
  if (existsSync(file)) appendFileSync(file, `${JSON.stringify(statement)}\n`);
}

/** @param {string} text */
Libsql.prototype.exec = function (text) {
  record({ text });
  return exec.value.call(this, text);
};

/** @param {string} text */
Libsql.prototype.prepare = function (text) {
  const statement = prepare.value.call(this, text);
  const iterate = statement.iterate.bind(statement);
  statement.iterate = (/** @type {unknown} */ parameters) => {
    record({ text, parameters });
    return iterate(parameters);
  };
  return statement;
};
