import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { writeDownload } from '../writeDownload';

async function* pieces(text, failure?) {
  yield Buffer.from(text);
  if (failure) throw failure;
}

it('keeps the earlier file when an export breaks off', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-export-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const out = path.join(folder, 'mail.zip');
  const write = (...input) =>
    writeDownload({ name: '', type: '', body: ReadableStream.from(pieces(...input)) }, out);
  await write('whole');
  await expect(write('half', new Error('Gone'))).rejects.toThrow('Gone');
  expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['mail.zip'], 'whole']);
});
