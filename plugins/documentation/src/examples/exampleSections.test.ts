import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exampleSections } from './exampleSections';

it.each([
  ['core', 15],
  ['material', 48],
  ['thirdParty', 4],
] as const)('lists each file of the %s examples, which number at least %i', (section, least) => {
  const files = readdirSync(new URL(section, import.meta.url)).filter((file) => file.endsWith('Example.tsx'));
  expect(exampleSections[section].examples.map(({ file }) => file.slice(2)).toSorted()).toEqual(
    files.toSorted(),
  );
  expect(files.length).toBeGreaterThanOrEqual(least);
});
