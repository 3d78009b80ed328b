import { joinBytes } from '../api/joinBytes';
import type { FileData } from '../api/Store';
import { bytesOf, type StreamContext, type StreamedFile } from '../api/StreamedFile';
import { DEFLATED_AT_A_TIME, ZipWriter } from './ZipWriter';

type Bytes = FileData['bytes'];

/** Deflates only the short files. A long one is mostly made of what is compressed already. */
export async function* zipPieces(files: StreamedFile[], context: StreamContext): AsyncGenerator<Bytes> {
  const zip = new ZipWriter();
  for (const file of files) {
    const held: Bytes[] = [];
    let size = 0;
    let stored: ReturnType<ZipWriter['store']> | undefined;
    for await (const piece of bytesOf(file, context)) {
      held.push(piece);
      size += piece.length;
      if (size <= DEFLATED_AT_A_TIME) continue;
      stored ??= zip.store(file.name);
      for (const each of held.splice(0)) stored.push(each);
      yield* zip.take();
    }
    if (stored) stored.push(new Uint8Array(), true);
    else await zip.deflate(file.name, joinBytes(held));
    yield joinBytes(zip.take());
  }
  zip.end();
  yield* zip.take();
}
