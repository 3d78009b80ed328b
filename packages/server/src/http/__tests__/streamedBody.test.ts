import { once } from 'node:events';
import { connect } from 'node:net';
import { Hono } from 'hono';
import { expect, it, onTestFinished } from 'vitest';
import { signal } from '../../database/__tests__/shop';
import { listen } from '../listen';
import { toResponse } from '../toResponse';

async function serve(source, type = 'text/csv') {
  const body = new ReadableStream(source, { highWaterMark: 0 });
  const app = new Hono().get('/', (context) =>
    toResponse(context, { status: 200, headers: { 'Content-Type': type }, body }, 'id'),
  );
  const listener = await listen(app, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => listener.close());
  const { port } = listener;
  return { port, url: `http://127.0.0.1:${port}/` };
}

const line = new TextEncoder().encode('a,b\n');
const failingAfter = (sign) => ({
  start: (controller) => controller.enqueue(line),
  pull: () => sign.then(() => Promise.reject(new Error('Gone'))),
});

it('compresses a streamed text', async () => {
  const { url } = await serve({ start: (controller) => [controller.enqueue(line), controller.close()] });
  const response = await fetch(url);
  expect([response.headers.get('Content-Encoding'), await response.text()]).toEqual(['gzip', 'a,b\n']);
});

it.each(['text/csv', 'application/zip'])('fails a download of %s that breaks off', async (type) => {
  const { url } = await serve(failingAfter(Promise.resolve()), type);
  await expect(fetch(url).then((response) => response.text())).rejects.toThrow(TypeError);
});

it('resets the connection over HTTP/1.0, where closing it would end the file', async () => {
  const started = signal();
  const socket = connect((await serve(failingAfter(started.given))).port, '127.0.0.1');
  socket
    .on('data', (data) => String(data).includes('a,b') && started.give())
    .write('GET / HTTP/1.0\r\nHost: localhost\r\n\r\n');
  await expect(once(socket, 'end')).rejects.toMatchObject({ code: 'ECONNRESET' });
});

it.each(['text/csv', 'application/zip'])('stops making %s when the client goes away', async (type) => {
  const cancelled = signal();
  const pull = (controller) => controller.enqueue(crypto.getRandomValues(new Uint8Array(60_000)));
  const { url } = await serve({ pull, cancel: () => cancelled.give('cancelled') }, type);
  await (await fetch(url)).body.cancel();
  expect(await cancelled.given).toBe('cancelled');
});
