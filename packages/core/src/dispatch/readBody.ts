import type { ResolvedEndpoint } from '../manifest/resolved';
import { ApiError } from '../api/ApiError';
import { joinBytes } from '../api/joinBytes';
import { fileNameIn } from './readRequest';
import { assertWithinLimit, type Limits } from '../api/sizeLimit';
import type { FileData } from '../api/Store';

/** Stops at the limit, whatever length the request has claimed. */
async function readBytes(
  request: Request,
  kind: 'json' | 'file',
  limits: Limits,
): Promise<Uint8Array<ArrayBuffer>> {
  const claimed = Math.max(Number(request.headers.get('Content-Length')) || 0, 0);
  assertWithinLimit(limits, kind, claimed);
  // Firefox has no `Request.body`.
  const reader = (request.body ?? (await request.blob()).stream()).getReader();
  // Filled as the chunks come, so that the body is not held twice. The system lends the memory only then.
  const expected = new Uint8Array(claimed);
  const surplus: Uint8Array[] = [];
  let [length, filled] = [0, 0];
  const next = (): ReturnType<typeof reader.read> =>
    reader.read().catch(() => {
      throw new ApiError(400, 'invalid', 'The request ended before its body did.');
    });
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    length += chunk.value.length;
    assertWithinLimit(limits, kind, length);
    if (length > claimed) surplus.push(chunk.value);
    else {
      expected.set(chunk.value, filled);
      filled = length;
    }
  }
  return length === claimed ? expected : joinBytes([expected.subarray(0, filled), ...surplus]);
}

/** Measured on the text, since whatever walks the parsed value would run out of stack. */
function isDeeperThan(limit: number, json: string): boolean {
  let depth = 0;
  let isInText = false;
  for (let at = 0; at < json.length && depth <= limit; at++) {
    const character = json[at];
    if (character === '"') isInText = !isInText;
    else if (isInText) at += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > limit;
}

function parseJson(bytes: Uint8Array, { jsonDepth }: Limits): unknown {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!isDeeperThan(jsonDepth, text)) return JSON.parse(text);
  } catch (error) {
    throw new ApiError(400, 'invalid', `The request body is not valid JSON: ${(error as Error).message}`);
  }
  throw new ApiError(400, 'invalid', `The request body is nested more than ${jsonDepth} levels deep.`);
}

export async function readBody(
  { takes }: ResolvedEndpoint,
  request: Request,
  limits: Limits,
): Promise<unknown> {
  if (!takes) return undefined;
  const bytes = await readBytes(request, takes, limits);
  if (takes === 'json') return parseJson(bytes, limits);
  const type = request.headers.get('Content-Type') ?? 'application/octet-stream';
  return { name: fileNameIn(request.headers), type, bytes } satisfies FileData;
}
