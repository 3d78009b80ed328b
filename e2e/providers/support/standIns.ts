import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { readClaims } from '../../../packages/core/src/accounts/tokenClaims';

type Answer = (request: IncomingMessage, url: URL) => Promise<[status: number, body: unknown]>;

const serveJson = (answer: Answer) => async (request: IncomingMessage, response: ServerResponse) => {
  const [status, body] =
    request.method === 'OPTIONS'
      ? [200, {}]
      : await answer(request, new URL(request.url!, 'http://127.0.0.1'));
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Methods': 'GET, PATCH',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  });
  response.end(JSON.stringify(body));
};

function withoutEmpties(value: any): any {
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  const kept = Object.entries(value)
    .map(([key, inner]) => [key, withoutEmpties(inner)])
    .filter(([, inner]) => inner !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}

/** The Realtime Database's REST protocol, under the rule that a record is its owner's alone. It stores nothing empty. */
export function realtimeDatabase() {
  const records = new Map<string, any>();
  const handle = serveJson(async (request, url) => {
    const uid = /^\/users\/([^/]+)\/data\.json$/.exec(url.pathname)?.[1];
    if (!uid || readClaims(url.searchParams.get('auth') ?? '')?.sub !== uid)
      return [401, { error: 'Permission denied' }];
    if (request.method !== 'PATCH') return [200, records.get(uid) ?? null];
    const changes = (await json(request)) as object;
    records.set(uid, withoutEmpties({ ...records.get(uid), ...changes }));
    return [200, changes];
  });
  return { records, handle };
}

/** Auth0's /api/v2/users/{id}, which needs that user's token with the right scope, and merges top-level keys. */
export function managementApi(
  findToken: (token: string) => Promise<{ accountId: string; scope: string } | undefined>,
) {
  const metadata = new Map<string, any>();
  const limit = { refusals: 0, isAway: false };
  const handle = serveJson(async (request, url) => {
    const id = decodeURIComponent(url.pathname.replace('/api/v2/users/', ''));
    const token = await findToken(request.headers.authorization?.replace('Bearer ', '') ?? '');
    const isWrite = request.method === 'PATCH';
    if (limit.isAway) return [503, { error: 'Service Unavailable' }];
    if (token?.accountId !== id) return [401, { error: 'Unauthorized' }];
    if (!token.scope.includes(isWrite ? 'update:current_user_metadata' : 'read:current_user'))
      return [403, { error: 'Forbidden' }];
    if (isWrite && limit.refusals > 0) {
      limit.refusals--;
      return [429, { error: 'Too Many Requests' }];
    }
    if (isWrite) {
      const { user_metadata: changes } = (await json(request)) as { user_metadata?: object };
      metadata.set(id, { ...metadata.get(id), ...changes });
    }
    return [200, { user_id: id, user_metadata: metadata.get(id) }];
  });
  return { metadata, limit, handle };
}
