import { joinBytes } from '../api/joinBytes';
import { pacer } from '../api/pacer';
import type { FileData } from '../api/Store';
import { ZipWriter } from './ZipWriter';

/** Deflates whole files into an archive, with pauses. */
export async function zipFiles(files: { name: string; bytes: Uint8Array }[]): Promise<FileData['bytes']> {
  const zip = new ZipWriter();
  const pause = pacer();
  for (const { name, bytes } of files) await zip.deflate(name, bytes, pause);
  zip.end();
  return joinBytes(zip.take());
}
