import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fixture } from './v1';

// If this fails, put the fixtures back. A change that they do not survive is a fault of the change.
it("finds the first release's fixtures as they were made", () => {
  const names = readdirSync(fixture(''), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => !/(^|\/)\./.test(name) && statSync(fixture(name)).isFile())
    .toSorted();
  const hash = createHash('sha256');
  for (const name of names) hash.update(`${name}\0`).update(readFileSync(fixture(name)));
  expect(hash.digest('hex')).toBe('441126d0b628f8effac7f15c416d4bb57f2befbc45eb4a8a7f476ee2ee0472fa');
});
