import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import type { Hono } from 'hono';

const PORTS_TO_TRY = 50;

export interface Listener {
  port: number;
  close(): Promise<void>;
}

/** Listens on the port, or on the next that is free. */
export async function listen(app: Hono, host: string, firstPort: number): Promise<Listener> {
  for (let port = firstPort; ; port++) {
    const server = createAdaptorServer({ fetch: app.fetch }) as Server;
    try {
      await once(server.listen(port, host), 'listening');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE' && port < firstPort + PORTS_TO_TRY) continue;
      throw new Error(`Cannot listen on ${host}, port ${port}: ${(error as Error).message}`, {
        cause: error,
      });
    }
    return {
      port: (server.address() as AddressInfo).port,
      async close() {
        const closed = once(server.close(), 'close');
        server.closeAllConnections();
        await closed;
      },
    };
  }
}
