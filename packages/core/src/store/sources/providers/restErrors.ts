import { ApiError, invalid, type FieldError } from '../../../api/ApiError';
import { isObject, valueAt } from '../../../manifest/json';
import type { ResolvedSource } from '../../../manifest/ResolvedSource';
import { away, denied, failed, unsure } from './failures';

export interface RestReply {
  status: number;
  headers: Headers;
  /** Absent if it is empty or is not JSON. */
  body?: unknown;
}

/** What is at a dotted path. "" is the whole. */
export const partAt = (body: unknown, path = ''): unknown => valueAt(body, path ? path.split('.') : []);

const firstText = (body: unknown, paths: string[]): string | undefined =>
  paths.map((path) => partAt(body, path)).find((value) => typeof value === 'string' && value) as
    | string
    | undefined;

const messageIn = (fault: unknown): string | undefined =>
  firstText(fault, ['', 'message', 'msg', 'detail', 'error.message', 'error', 'title', '0', '0.message']);

/** From either { name: "is taken" }, where a list of texts will do too, or [{ field: "name", message: "is taken" }]. */
function faultsIn(listed: unknown): Record<string, FieldError> {
  const entries = Array.isArray(listed)
    ? listed.map(
        (fault: unknown) => [firstText(fault, ['field', 'path', 'param', 'name', 'path.0']), fault] as const,
      )
    : Object.entries(isObject(listed) ? listed : {});
  return Object.fromEntries(
    entries.flatMap(([field, fault]) => {
      const message = messageIn(fault);
      return field && message ? [[field, { code: 'refusedBySource', message }]] : [];
    }),
  );
}

function secondsIn(retryAfter: string | null): number | undefined {
  if (!retryAfter) return undefined;
  const seconds = /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? Math.ceil(seconds) : undefined;
}

/** What a reply that is no success means to our caller. */
export function restError(
  { errors }: ResolvedSource,
  method: string,
  { status, headers, body }: RestReply,
): ApiError {
  const retryAfter = secondsIn(headers.get('Retry-After'));
  if (status === 401 || status === 403) return denied(status);
  if (status === 429 || (status === 503 && retryAfter))
    return new ApiError(status, 'sourceBusy', 'The source is busy. Try again shortly.', { retryAfter });
  if (status === 503 || (method === 'GET' && (status === 502 || status === 504))) return away();
  // The text of a failure may tell of the source's insides, so only the status is passed on.
  if (status >= 500 || status === 303)
    return (method === 'GET' ? failed : unsure)(`answered with the status ${status}`);
  if (status < 400)
    return failed('answered with a redirect, which is not followed. Give it the final address');
  const reason = errors?.messageAt ? firstText(body, [errors.messageAt]) : messageIn(body);
  if (method === 'GET' || status === 404 || status === 405)
    return failed(`answered with the status ${status}${reason ? `: ${reason.replace(/\.$/, '')}` : ''}`);
  const message = reason ?? `The source refused it, with the status ${status}.`;
  if (method === 'DELETE' && status === 409) return new ApiError(409, 'inUse', message);
  const faults = faultsIn(partAt(body, errors?.fieldsAt ?? 'errors'));
  return Object.keys(faults).length > 0 ? invalid(faults) : new ApiError(400, 'refusedBySource', message);
}
