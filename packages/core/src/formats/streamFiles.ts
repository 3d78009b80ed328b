import type { StreamedFile } from '../api/StreamedFile';
import { forArchive } from './forArchive';

/** `packFiles` for files that are made while they are sent. */
export function streamFiles(archiveName: string, files: StreamedFile[]): StreamedFile {
  const named = forArchive(files);
  if (named.length === 1) return named[0] as StreamedFile;
  return {
    name: archiveName,
    type: 'application/zip',
    async *pieces(context) {
      yield* (await import('./zipPieces')).zipPieces(named, context);
    },
  };
}
