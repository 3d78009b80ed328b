// Hono and the drivers alone: it runs the recorded statements of one list call, and sends the page that they find.
import { readFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import Libsql from 'libsql';
import pg from 'pg';

const [address = '', recordFile = ''] = process.argv.slice(2);
const isPostgres = address.startsWith('postgres');
const database = new Libsql(isPostgres ? ':memory:' : address);
database.exec('pragma cache_size = -32000');
const pool = new pg.Pool({ connectionString: isPostgres ? address : process.env.SHOP_DATABASE_URL });

const recorded = readFileSync(recordFile, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { text: string; parameters?: unknown[]; isOutside?: boolean });
const own = recorded
  // The watch for other processes' writes is no part of a call.
  .filter(({ text, isOutside }) => !isOutside && text !== 'pragma data_version')
  .map(({ text, parameters }) => ({ text, parameters, prepared: parameters && database.prepare(text) }));
// One transaction holds all of the source's selects, where our server has one for each.
const outside = recorded
  .filter(({ isOutside }) => isOutside)
  .filter(({ text }, index) => index === 0 || text.startsWith('select'));

async function readOutside(): Promise<object[]> {
  const client = await pool.connect();
  let page: object[] = [];
  for (const { text, parameters } of outside) {
    const { rows } = await client.query<object>(text, parameters);
    if (text.includes('order by')) page = rows;
  }
  void client.query('rollback').finally(() => client.release());
  return page;
}

const recordsIn = (rows: object[]): object[] =>
  (rows as { data: string }[]).map(({ data }) => JSON.parse(data) as object);

const app = new Hono().get('*', (context) => {
  let page: object[] = [];
  for (const { text, parameters, prepared } of own) {
    const rows = prepared ? prepared.all(parameters) : database.exec(text);
    if (text.includes('order by')) page = rows as object[];
  }
  return outside.length > 0
    ? readOutside().then((rows) => context.json(isPostgres ? recordsIn(rows) : rows))
    : context.json(recordsIn(page));
});

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`running at http://127.0.0.1:${port}/`),
);
