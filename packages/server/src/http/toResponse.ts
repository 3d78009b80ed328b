import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Reply } from '@dashloom/core/internal/server';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { REQUEST_ID, withIdInError } from './requestId';
import { toStreamedBody } from './toStreamedBody';

/** Types that a browser shows and never runs. SVG can hold scripts, which the sandbox below stops. */
const inertType =
  /^((image|audio|video|font)\/[\w.+-]+|application\/(pdf|json|zip|vnd\.[\w.-]+)|text\/(plain|csv|calendar|vcard))(;[^,]*)?$/i;

const SHORTEST_TO_COMPRESS = 1024;
const gzipped = promisify(gzip);

const takesGzip = (context: Context): boolean =>
  accepts(context, { header: 'Accept-Encoding', supports: ['gzip'], default: 'identity' }) === 'gzip';

/** Compresses the reply too: Hono's middleware for that turns it into a stream, which takes longer than the call. */
export async function toResponse(context: Context, reply: Reply, requestId: string): Promise<Response> {
  const { status, headers } = reply;
  const body = status >= 500 ? withIdInError(reply.body as string, requestId) : reply.body;
  const sent: Record<string, string> = {
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    Vary: 'Accept-Encoding',
    [REQUEST_ID]: requestId,
    ...headers,
  };
  if (headers['Content-Disposition']) {
    sent['Content-Security-Policy'] = "sandbox; default-src 'none'";
    if (!inertType.test(headers['Content-Type'] ?? '')) sent['Content-Type'] = 'application/octet-stream';
  }
  const isStream = body instanceof ReadableStream;
  const gzips =
    (isStream || (body?.length ?? 0) >= SHORTEST_TO_COMPRESS) &&
    COMPRESSIBLE_CONTENT_TYPE_REGEX.test(sent['Content-Type'] ?? '') &&
    takesGzip(context);
  if (gzips) sent['Content-Encoding'] = 'gzip';
  const init = { status, headers: sent };
  if (isStream)
    return new Response(toStreamedBody(body, (context.env as HttpBindings).outgoing, gzips), init);
  return new Response(body && gzips ? await gzipped(body) : body, init);
}
