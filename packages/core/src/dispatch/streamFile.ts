import { notFound } from '../api/ApiError';
import type { Caller } from '../api/contract';
import { pacer } from '../api/pacer';
import type { FileData } from '../api/Store';
import { bytesOf, type StreamedFile } from '../api/StreamedFile';
import { Call, type CallSurroundings } from './Call';

type Bytes = FileData['bytes'];

export interface StreamOrigin {
  surroundings: CallSurroundings;
  pluginId: string;
  /** Asked for each read, so that a download ends with the caller's session or role. */
  admit: (call: Call) => Promise<Caller>;
  onFailure?: (error: unknown) => void;
}

/** No transaction is open between two pieces, so a slow reader holds nothing. */
async function* readBlob({ surroundings, pluginId, admit }: StreamOrigin, id: string): AsyncGenerator<Bytes> {
  for (let index = 0, read = 0, size = 1; read < size; index++) {
    const piece = await Call.run({ ...surroundings, mayWrite: false }, async (call) => {
      ({ size } = await (await call.store(pluginId, await admit(call))).blobs.info(id));
      return call.transaction.getBytes(id, index);
    });
    if (!piece || read + piece.length > size) throw notFound('file', id);
    read += piece.length;
    yield piece;
  }
}

/** Nothing runs until the stream is read, so one that a repeated transaction leaves behind costs nothing. */
export function streamFile(file: StreamedFile, origin: StreamOrigin): ReadableStream<Bytes> {
  const pieces = bytesOf(file, { readBlob: (id) => readBlob(origin, id) });
  const pause = pacer();
  let isCancelled = false;
  return new ReadableStream(
    {
      async pull(controller) {
        await pause();
        const next = await pieces.next().catch((error: unknown) => {
          if (!isCancelled) origin.onFailure?.(error);
          throw error;
        });
        if (isCancelled) return;
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      async cancel() {
        isCancelled = true;
        await pieces.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
}
