import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { fingerprint } from './fingerprint';

it('changes with an edited source, and with a new page beside the pages that a build took in', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-pages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function afterWriting(name: string, text: string) {
    writeFileSync(`${folder}/${name}`, text);
    return fingerprint({ files: [] } as any, [`${folder}/a.md`]);
  }
  const prints = [afterWriting('a.md', '# A'), afterWriting('a.md', '# Edited'), afterWriting('b.md', '# B')];
  expect(new Set(prints).size).toBe(3);
  expect(afterWriting('b.md', '# Not taken in')).toBe(prints[2]);
});
