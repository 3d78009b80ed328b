import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fixture as inFixtures } from './fixtures';

// Stored data never changes. ../README.md says when the plugin and the configs may.
it.each([
  ['v1', 'afeca85f0a3c2d7eaf7e8a8f470dacb38a3e7a951e1bf121a8e0273a510fac80'],
  ['v2', '8d67b34bfc806c1ca3bbf10f1994c160238f6872b8096bef48bf704a0ad2564b'],
])('finds the fixtures in %s as they were made', (folder, checksum) => {
  const fixture = (name: string) => inFixtures(`${folder}/${name}`);
  const names = readdirSync(fixture(''), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => !/(^|\/)\./.test(name) && statSync(fixture(name)).isFile())
    .toSorted();
  const hash = createHash('sha256');
  for (const name of names) hash.update(`${name}\0`).update(readFileSync(fixture(name)));
  expect(hash.digest('hex')).toBe(checksum);
});
