import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Reply } from '@dashloom/core/internal/server';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { REQUEST_ID, withIdInError } from './requestId';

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
  const isWorthCompressing =
    body &&
    body.length >= SHORTEST_TO_COMPRESS &&
    COMPRESSIBLE_CONTENT_TYPE_REGEX.test(sent['Content-Type'] ?? '');
  if (isWorthCompressing && takesGzip(context))
    return new Response(await gzipped(body), { status, headers: { 'Content-Encoding': 'gzip', ...sent } });
  return new Response(body, { status, headers: sent });
}
