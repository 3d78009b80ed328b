import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isFile } from '@dashloom/core/internal';
import { codeFolder, isCompiled } from '../compiled';
import { hash } from '../fingerprint';

/** Keeps generated code in a file, for as long as its input and our own code stay the same. */
export function cachedSource(file: string, input: unknown, generate: () => string): string {
  if (!isCompiled) return generate();
  const mark = `// ${hash([codeFolder, input])}\n`;
  const kept = isFile(file) ? readFileSync(file, 'utf8') : '';
  if (kept.startsWith(mark)) return kept;
  const source = mark + generate();
  // Whole or not at all, since builds may run together.
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, source);
  renameSync(`${file}.${process.pid}`, file);
  return source;
}
