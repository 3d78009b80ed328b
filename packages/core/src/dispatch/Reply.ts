import type { ResolvedEndpoint } from '../manifest/resolved';
import type { ApiError } from '../api/ApiError';
import { fileHeaders } from './readRequest';
import type { FileData, Page } from '../api/Store';

/** An HTTP response as plain data, which Mirage and a server can both send. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  /** A stream that fails must not look to the client as if it had ended. */
  body?: string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array<ArrayBuffer>>;
}

function jsonReply(status: number, value: unknown, headers: Record<string, string> = {}): Reply {
  return { status, headers: { 'Content-Type': 'application/json', ...headers }, body: JSON.stringify(value) };
}

export function replyWith({ list, gives }: ResolvedEndpoint, result: unknown): Reply {
  if (result === undefined) return { status: 200, headers: {} };
  if (gives === 'file')
    return { status: 200, headers: fileHeaders(result as FileData), body: (result as FileData).bytes };
  if (!list) return jsonReply(200, result);
  const { items, total, totalIs } = result as Page<unknown>;
  return jsonReply(200, items, { 'X-Total-Count': String(total), ...(totalIs && { 'X-Total-Is': totalIs }) });
}

export function replyWithError({
  status,
  code,
  message,
  fields,
  current,
  limit,
  usedBy,
  retryAfter,
}: ApiError): Reply {
  return jsonReply(
    status,
    { error: { code, message, fields, current, limit, usedBy } },
    retryAfter ? { 'Retry-After': String(retryAfter) } : {},
  );
}
