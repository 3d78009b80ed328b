import { ApiError } from '../api/ApiError';

/** Records on their way to a backend: one line of JSON each, in parts that may end anywhere. */
export function toRecordLines(records: unknown[]): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
}

export function fromRecordLines(parts: Uint8Array[]): unknown[] {
  const decoder = new TextDecoder();
  const lines = parts
    .map((part) => decoder.decode(part, { stream: true }))
    .join('')
    .split('\n');
  try {
    if (lines.pop()) throw new Error('The last line has no end.');
    return lines.map((line): unknown => JSON.parse(line));
  } catch (error) {
    throw new ApiError(400, 'invalid', `The parts are not whole lines of JSON: ${(error as Error).message}`);
  }
}
