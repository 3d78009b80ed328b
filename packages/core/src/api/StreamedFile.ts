import type { FileData } from './Store';

/** What the pieces of a file can read. Each read is a transaction of its own, with the rights that the caller has by then. */
export interface StreamContext {
  readBlob: (id: string) => AsyncIterable<FileData['bytes']>;
}

/** A file that is made while it is sent. The handler of a call with `"format": "file"` may answer with one. */
export interface StreamedFile {
  name: string;
  type: string;
  /** Runs once the handler's transaction has ended, and only as fast as the caller reads. Text is sent as UTF-8. */
  pieces: (context: StreamContext) => AsyncIterable<string | FileData['bytes']>;
}

export const isStreamed = (file: unknown): file is StreamedFile =>
  typeof (file as Partial<StreamedFile> | undefined)?.pieces === 'function';

export async function* bytesOf(
  file: StreamedFile,
  context: StreamContext,
): AsyncGenerator<FileData['bytes']> {
  const encoder = new TextEncoder();
  for await (const piece of file.pieces(context))
    if (piece.length > 0) yield typeof piece === 'string' ? encoder.encode(piece) : piece;
}
