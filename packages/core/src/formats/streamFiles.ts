import { ApiError } from '../api/ApiError';
import type { StreamedFile } from '../api/StreamedFile';
import { withSafeNames } from './withSafeNames';

/** A zip archive counts its files in 16 bits, and a reader would miss those that are over. */
const MOST_FILES = 0xffff;

/** `packFiles` for files that are made while they are sent. */
export function streamFiles(archiveName: string, files: StreamedFile[]): StreamedFile {
  if (files.length > MOST_FILES)
    throw new ApiError(
      413,
      'archiveTooLong',
      `An archive holds at most ${MOST_FILES} files. Export fewer at a time.`,
      {
        limit: MOST_FILES,
      },
    );
  const named = withSafeNames(files);
  if (named.length === 1) return named[0] as StreamedFile;
  return {
    name: archiveName,
    type: 'application/zip',
    async *pieces(context) {
      yield* (await import('./zipPieces')).zipPieces(named, context);
    },
  };
}
