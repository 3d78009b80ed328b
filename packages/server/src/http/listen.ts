import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer, getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';

const PORTS_TO_TRY = 50;
const GRACE_PERIOD = 10_000;
/** Longer than proxies keep an idle connection, or they would send a request on one that is closing. */
const KEEP_ALIVE = 75_000;

export interface Listener {
  port: number;
  /** Takes no more requests, and lets those under way finish. */
  close(): Promise<void>;
}

/** Returns the way to close the server gently. */
function drainable(server: Server): Listener['close'] {
  let underWay = 0;
  let isClosing = false;
  // Browsers open connections ahead of need, and Node does not count those as idle.
  const closeIfDrained = (): void => (isClosing && underWay === 0 ? server.closeAllConnections() : undefined);
  server.on('request', (_request, response) => {
    underWay++;
    if (isClosing) response.shouldKeepAlive = false;
    response.once('close', () => {
      underWay--;
      closeIfDrained();
    });
  });
  return async () => {
    const closed = once(server.close(), 'close');
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_PERIOD);
    isClosing = true;
    closeIfDrained();
    await closed;
    clearTimeout(deadline);
  };
}

/** Listens on the port or, unless it is `exact`, on the next that is free. */
export async function listen(
  app: Hono,
  { host, port: asked, exact }: { host: string; port: number; exact?: boolean },
): Promise<Listener> {
  for (let port = asked; ; port++) {
    const server = createAdaptorServer({
      fetch: app.fetch,
      serverOptions: { keepAliveTimeout: KEEP_ALIVE },
    }) as Server;
    const close = drainable(server);
    try {
      await once(server.listen(port, host), 'listening');
      return { port: (server.address() as AddressInfo).port, close };
    } catch (error) {
      const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (isBusy && !exact && port < asked + PORTS_TO_TRY) continue;
      throw new Error(
        `Cannot listen on ${host}, port ${port}: ${isBusy ? 'another program has it.' : (error as Error).message}`,
        { cause: error },
      );
    }
  }
}

/** For mounting in another Node server. */
export const toRequestListener = (app: Hono): ReturnType<typeof getRequestListener> =>
  getRequestListener(app.fetch);
