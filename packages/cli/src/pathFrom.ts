import path from 'node:path';

/** The way from a folder to a file, as a JSON file writes it. Without its leading dot, it would name a package. */
export const pathFrom = (folder: string, file: string): string =>
  path.posix.relative(folder, file).replace(/^(?!\.)/, './');
