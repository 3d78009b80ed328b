import { randomUUID } from 'node:crypto';

export const REQUEST_ID = 'X-Request-Id';

/** It goes into logs and onto screens. */
const HARMLESS = /^[\w.-]{1,64}$/;

/** A trusted proxy's id for the request, or else a new one that is short enough to read out. */
export const requestIdOf = (ofProxy: string | undefined): string =>
  ofProxy && HARMLESS.test(ofProxy) ? ofProxy : randomUUID().slice(-12);

/** Not for the API's replies: reading a Response's headers takes it off the Node adapter's fast path. */
export function withIdHeader(response: Response, requestId: string): Response {
  response.headers.set(REQUEST_ID, requestId);
  return response;
}

/** An error's JSON, with the id by which its log lines are found. */
export function withIdInError(body: string, requestId: string): string {
  const { error, ...rest } = JSON.parse(body) as { error?: object };
  return error ? JSON.stringify({ error: { ...error, requestId }, ...rest }) : body;
}
