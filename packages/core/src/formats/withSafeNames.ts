import { startOf } from '../api/foldText';

const LONGEST_STEM = 80;

/** Names come from titles, which may hold anything and may repeat. */
export function withSafeNames<File extends { name: string }>(files: File[]): File[] {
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
