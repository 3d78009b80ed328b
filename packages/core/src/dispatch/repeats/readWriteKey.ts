import { ApiError } from '../../api/ApiError';

/** The key by which a write's repeats are known, if the caller has named one. */
export function readWriteKey({ headers }: Request): string | undefined {
  const key =
    headers.get('Idempotency-Key') ?? /\bidempotency-key=([^\s,;]+)/i.exec(headers.get('Prefer') ?? '')?.[1];
  if (key === undefined || (key.length > 0 && key.length <= 255)) return key;
  throw new ApiError(400, 'invalid', 'An Idempotency-Key must have 1 to 255 characters.');
}
