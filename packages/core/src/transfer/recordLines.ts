import { ApiError } from '../api/ApiError';
import { pacedMap } from '../api/pacer';

const BYTES_AT_A_TIME = 2 ** 18;

/** Records on their way to a backend: one line of JSON each, in parts that may end anywhere. */
export function toRecordLines(records: unknown[]): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
}

function* linesIn(parts: Uint8Array[]): Generator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for (const part of parts) {
    for (let start = 0; start < part.length; start += BYTES_AT_A_TIME) {
      const lines = decoder
        .decode(part.subarray(start, start + BYTES_AT_A_TIME), { stream: true })
        .split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
    }
  }
  if (rest) throw new Error('The last line has no end.');
}

export function fromRecordLines(parts: Uint8Array[]): Promise<unknown[]> {
  return pacedMap(linesIn(parts), (line): unknown => JSON.parse(line)).catch((error: Error) => {
    throw new ApiError(400, 'invalid', `The parts are not whole lines of JSON: ${error.message}`);
  });
}
