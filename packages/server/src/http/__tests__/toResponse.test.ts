import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { expect, it } from 'vitest';
import { toResponse } from '../toResponse';

const long = JSON.stringify(Array(200).fill('çay ☕'));
const json = { 'Content-Type': 'application/json' };

function send(body, headers, encodings) {
  const app = new Hono().get('/', (context) => toResponse(context, { status: 200, headers, body }, 'id'));
  return app.request('/', { headers: encodings ? { 'Accept-Encoding': encodings } : {} });
}

it('compresses a long text for a caller that takes gzip', async () => {
  const response = await send(long, json, 'gzip, deflate, br');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': 'gzip',
    vary: 'Accept-Encoding',
    'x-content-type-options': 'nosniff',
  });
  expect(gunzipSync(await response.arrayBuffer()).toString()).toBe(long);
});

it.each([
  ['a short text', '[]', json, 'gzip'],
  ['a picture', long, { 'Content-Type': 'image/png' }, 'gzip'],
  ['a text for a caller that names no encoding', long, json, undefined],
  ['a text for a caller that refuses gzip', long, json, 'gzip;q=0, br'],
])('sends %s as it is', async (_name, body, headers, encodings) => {
  const response = await send(body, headers, encodings);
  expect(response.headers.has('Content-Encoding')).toBe(false);
  expect(await response.text()).toBe(body);
});
