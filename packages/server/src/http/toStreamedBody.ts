import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { HttpBindings } from '@hono/node-server';

type Outgoing = HttpBindings['outgoing'];

/** Over HTTP/1.0, which some proxies speak, a connection that is merely closed marks the end of a whole file. */
function cutOff(outgoing: Outgoing): void {
  try {
    outgoing.socket?.resetAndDestroy();
  } catch {
    // Only plain TCP can be reset.
    outgoing.destroy();
  }
}

/** `CompressionStream` would read thousands of pieces ahead of the client. */
async function* encoded(body: AsyncIterable<Uint8Array>, gzips: boolean): AsyncGenerator<Uint8Array> {
  // A failure is thrown where the result is read.
  yield* gzips ? pipeline(body, createGzip(), () => undefined) : body;
}

/** A file's pieces as they are sent. The status has gone out by the time one fails, so the connection is cut. */
export function toStreamedBody(
  body: AsyncIterable<Uint8Array>,
  outgoing: Outgoing,
  gzips: boolean,
): ReadableStream<Uint8Array> {
  const pieces = encoded(body, gzips);
  return new ReadableStream(
    {
      async pull(controller) {
        const next = await pieces.next().catch(() => cutOff(outgoing));
        if (next?.done) controller.close();
        else if (next) controller.enqueue(next.value);
      },
      async cancel() {
        await pieces.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
}
