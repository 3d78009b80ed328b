import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const inRepository = (file: string): URL => new URL(`../../${file}`, import.meta.url);

export const checksumsOf = (files: string[]): Record<string, string> =>
  Object.fromEntries(
    files.map((file) => [
      file,
      createHash('sha256')
        .update(readFileSync(inRepository(file)))
        .digest('hex'),
    ]),
  );
