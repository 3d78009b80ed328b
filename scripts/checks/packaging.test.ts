import { existsSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSource, root } from './sourceFiles';

// npm installs no dependency of a linked folder, so an installed Dashloom has only what its root names.
it('repeats every dependency of its packages in the root package', () => {
  const folders = ['packages', 'plugins'].flatMap((parent) =>
    readdirSync(root + parent).map((name) => `${parent}/${name}`),
  );
  const outside = folders
    .filter((folder) => existsSync(`${root}${folder}/package.json`))
    .flatMap((folder) => Object.entries(JSON.parse(readSource(`${folder}/package.json`)).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@dashloom/'));
  const own = ['cli', 'core', 'server'].map((name) => [`@dashloom/${name}`, `file:packages/${name}`]);
  expect(JSON.parse(readSource('package.json')).dependencies).toEqual(
    Object.fromEntries([...own, ...outside]),
  );
});
