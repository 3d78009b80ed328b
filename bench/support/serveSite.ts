import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { certificate } from './certificate';
import { afterwards } from './cleanUp';

export const protocols = ['HTTP/2', 'HTTP/1.1'] as const;

export type Addresses = Record<(typeof protocols)[number], string>;

const types: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

interface Reply {
  writeHead(status: number, headers: Record<string, string>): unknown;
  end(bytes: Buffer): unknown;
}

function sender(file: string): (reply: Reply) => void {
  const type = types[path.extname(file)];
  const bytes = readFileSync(file);
  const body = type ? brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }) : bytes;
  return (reply) => {
    reply.writeHead(200, type ? { 'Content-Type': type, 'Content-Encoding': 'br' } : {});
    reply.end(body);
  };
}

/** Serves a built site, ours or the peer's, from memory, so that the server takes no processor time from the browser. */
export async function serveSite(folder: string): Promise<Addresses> {
  const page = sender(`${folder}/index.html`);
  const assets = new Map(
    readdirSync(`${folder}/assets`).map((name) => [`/assets/${name}`, sender(`${folder}/assets/${name}`)]),
  );
  const answer = ({ url = '' }: { url?: string }, reply: Reply): void => (assets.get(url) ?? page)(reply);
  const servers = [
    createSecureServer({ key: certificate.private, cert: certificate.cert }, answer),
    createServer(answer),
  ];
  const [secure, plain] = await Promise.all(
    servers.map(async (server) => {
      await once(server.listen(0, '127.0.0.1'), 'listening');
      afterwards(() => server.close());
      return (server.address() as AddressInfo).port;
    }),
  );
  return { 'HTTP/2': `https://127.0.0.1:${secure}/`, 'HTTP/1.1': `http://127.0.0.1:${plain}/` };
}
