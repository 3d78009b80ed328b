import { ApiError } from '../api/ApiError';
import { startOf } from '../api/foldText';

const LONGEST_STEM = 80;
/** A zip archive counts its files in 16 bits, and a reader would miss those that are over. */
const MOST_FILES = 0xffff;

/** The files with safe names. Theirs come from titles, which may hold anything and may repeat. */
export function forArchive<File extends { name: string }>(files: File[]): File[] {
  if (files.length > MOST_FILES) {
    const message = `An archive holds at most ${MOST_FILES} files. Export fewer at a time.`;
    throw new ApiError(413, 'archiveTooLong', message, { limit: MOST_FILES });
  }
  const taken = new Map<string, number>();
  return files.map((file) => {
    const [, written = '', extension = ''] = /^(.*?)(\.\w+)?$/s.exec(file.name) ?? [];
    const stem =
      startOf(written.replace(/[\p{Cc}\\/:*?"<>|~]+/gu, ' '), LONGEST_STEM).replace(/^[\s.]+|[\s.]+$/g, '') ||
      '_';
    const count = (taken.get(stem.toLowerCase()) ?? 0) + 1;
    taken.set(stem.toLowerCase(), count);
    return { ...file, name: `${stem}${count > 1 ? `~${count}` : ''}${extension}` };
  });
}
