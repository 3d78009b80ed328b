import { ApiError, type ErrorDetails } from '../api/ApiError';
import { TABLES_HEADER, type Connection } from '../api/Connection';
import { fileHeaders, fileNameIn } from '../dispatch/readRequest';
import type { FileData, Scalar } from '../api/Store';
import { fillAddress, requiredParams } from '../manifest/addresses';
import type { ClientEndpoint } from './ClientApp';

export interface RequestInput {
  query?: unknown;
  body?: unknown;
}

export interface RequestOptions {
  token?: string;
  /** Sends `Prefer: return=minimal`. */
  minimal?: boolean;
  /** Names a write, so that the backend stores it once however often it is sent. */
  key?: string;
  /** An API on another origin need not allow `Idempotency-Key`, so the key goes in `Prefer`, which it must allow. */
  isCrossOrigin?: boolean;
  /** The device's by default. */
  timeZone?: string;
  /** Is told which tables the call has read or changed, if the backend says. */
  onTables?: (tables: string[] | undefined) => void;
}

function addressOf({ path }: ClientEndpoint, query: Record<string, Scalar | Scalar[] | undefined>): string {
  const inPath = requiredParams(path);
  const pairs = Object.entries(query)
    .filter(([name]) => !inPath.includes(name))
    .flatMap(([name, value]) => [value ?? []].flat().map((item) => [name, String(item)]));
  return (
    fillAddress(path, query as Record<string, string>) +
    (pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '')
  );
}

/** For failures in another shape than ours, such as a proxy's. */
const usualCodes: Record<number, string | undefined> = {
  400: 'invalid',
  401: 'unauthorized',
  403: 'forbidden',
  404: 'notFound',
  502: 'network',
  503: 'unavailable',
  504: 'network',
};

async function readError(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => undefined)) as
    | { error?: string | (ErrorDetails & { code?: string; message?: string }) }
    | undefined;
  const error = typeof body?.error === 'string' ? { message: body.error } : body?.error;
  const {
    code = usualCodes[response.status] ?? 'internal',
    message = `The server answered ${response.status}.`,
    ...details
  } = error ?? {};
  return new ApiError(response.status, code, message, details);
}

async function readReply({ list, gives }: ClientEndpoint, response: Response): Promise<unknown> {
  if (gives === 'file') {
    const type = response.headers.get('Content-Type') ?? '';
    return {
      name: fileNameIn(response.headers),
      type,
      bytes: new Uint8Array(await response.arrayBuffer()),
    } satisfies FileData;
  }
  const text = await response.text();
  const value: unknown = text ? JSON.parse(text) : undefined;
  if (list && !Array.isArray(value)) throw new Error('A list must be a JSON array.');
  if (!list) return value;
  const total = Number(response.headers.get('X-Total-Count') ?? (value as unknown[]).length);
  const totalIs = response.headers.get('X-Total-Is');
  return { items: value, total, ...(totalIs && { totalIs }) };
}

/** Makes one declared call. Any failure is an ApiError, with the status 0 where no answer came. */
export async function sendRequest(
  connection: Connection,
  endpoint: ClientEndpoint,
  { query = {}, body }: RequestInput,
  options: RequestOptions,
): Promise<unknown> {
  const { token, minimal, key, isCrossOrigin } = options;
  const { timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = options;
  const preferences = [minimal && 'return=minimal', key && isCrossOrigin && `idempotency-key=${key}`].filter(
    Boolean,
  );
  const file = endpoint.takes === 'file' ? (body as FileData) : undefined;
  const headers = {
    ...(timeZone && timeZone !== 'Etc/Unknown' && { 'X-Time-Zone': timeZone }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(preferences.length > 0 && { Prefer: preferences.join(', ') }),
    ...(key && !isCrossOrigin && { 'Idempotency-Key': key }),
    ...(file ? fileHeaders(file) : endpoint.takes && { 'Content-Type': 'application/json' }),
  };
  const address = addressOf(endpoint, query as Record<string, Scalar>);
  const response = await connection
    .fetch(address, { method: endpoint.method, headers, body: file?.bytes ?? JSON.stringify(body) })
    .catch((error: unknown) => {
      if (error instanceof ApiError) throw error;
      throw new ApiError(0, 'network', `The backend could not be reached: ${(error as Error).message}`);
    });
  if (!response.ok) throw await readError(response);
  options.onTables?.(response.headers.get(TABLES_HEADER)?.split(','));
  return readReply(endpoint, response).catch((error: unknown) => {
    throw new ApiError(
      502,
      'internal',
      `The reply to ${endpoint.method} ${endpoint.path} could not be read: ${(error as Error).message}`,
    );
  });
}
