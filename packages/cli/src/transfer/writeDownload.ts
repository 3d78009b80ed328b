import { lstat, rename, rm, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Download } from '@dashloom/core/internal/server';

/** A file that breaks off neither stays nor replaces an earlier one. A link or a device is written as it stands. */
async function save(body: Download['body'], out: string): Promise<void> {
  const earlier = await lstat(out).catch(() => undefined);
  if (body instanceof Uint8Array || earlier?.isFile() === false) return writeFile(out, body);
  const unfinished = `${out}.${process.pid}.part`;
  try {
    await writeFile(unfinished, body, { mode: earlier?.mode });
    await rename(unfinished, out);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** To the file that `--out` names, or else to the standard output. */
export async function writeDownload({ name, type, body }: Download, out?: string): Promise<void> {
  if (out)
    await save(body, out).catch((error: Error) =>
      Promise.reject(new Error(`--out "${out}" cannot be written: ${error.message}`)),
    );
  else if (process.stdout.isTTY && /zip|spreadsheetml/.test(type))
    throw new Error(`The export is not text. Name a file for it, as in --out ${name}.`);
  else if (body instanceof Uint8Array) process.stdout.write(body);
  else await pipeline(body, process.stdout, { end: false });
}
