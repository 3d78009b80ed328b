// Hono and libsql alone: it runs the recorded statements of one list call, and sends the page that they find.
import { readFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import Libsql from 'libsql';

const [databaseFile = '', recordFile = ''] = process.argv.slice(2);
const database = new Libsql(databaseFile);
database.exec('pragma cache_size = -32000');

const statements = readFileSync(recordFile, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { text: string; parameters?: unknown[] })
  // The watch for other processes' writes is no part of a call.
  .filter(({ text }) => text !== 'pragma data_version')
  .map(({ text, parameters }) => ({ text, parameters, prepared: parameters && database.prepare(text) }));

const app = new Hono().get('*', (context) => {
  let page: { data: string }[] = [];
  for (const { text, parameters, prepared } of statements) {
    const rows = prepared ? prepared.all(parameters) : database.exec(text);
    if (text.includes('order by')) page = rows as typeof page;
  }
  return context.json(page.map(({ data }) => JSON.parse(data) as object));
});

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`running at http://127.0.0.1:${port}/`),
);
