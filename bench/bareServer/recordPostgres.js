// Loaded before `dashloom serve`, to write down each statement that it sends to PostgreSQL.
import { appendFileSync, existsSync } from 'node:fs';
import pg from 'pg';

const file = process.env.SQL_RECORD ?? '';
const { query } = Object.getOwnPropertyDescriptors(pg.Client.prototype);

Object.assign(pg.Client.prototype, {
  /**
   * @param {string | { text: string, values: unknown[] }} statement
   * @param {unknown[]} [given]
   */
  query(statement, given) {
    const { text, values } = typeof statement === 'string' ? { text: statement, values: given } : statement;
    if (existsSync(file))
      appendFileSync(file, `${JSON.stringify({ text, parameters: values, isOutside: true })}\n`);
    return query.value.call(this, statement, given);
  },
});
