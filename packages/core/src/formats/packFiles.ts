import type { FileData } from '../api/Store';
import { forArchive } from './forArchive';

/** For a format with one record in each file: a lone file as it is, and any other number as a zip archive. */
export async function packFiles(archiveName: string, files: FileData[]): Promise<FileData> {
  const named = forArchive(files);
  if (named.length === 1) return named[0] as FileData;
  const { zipFiles } = await import('./zipFiles');
  return { name: archiveName, type: 'application/zip', bytes: await zipFiles(named) };
}
