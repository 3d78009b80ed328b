import { parseSync } from 'vite';
import { expect, it } from 'vitest';
import { readSource } from './sourceFiles';

// A name in this list must keep working in every later release, so each change to it should show in review.
it('exports just the names in the report', async () => {
  const { exports } = JSON.parse(readSource('packages/core/package.json'));
  const entries = Object.entries<string>(exports).filter(([entry]) => !/internal|\*/.test(entry));
  const report = entries.map(([entry, file]) => {
    const exported = parseSync(file, readSource(`packages/core/${file}`)).module.staticExports.flatMap(
      (statement) => statement.entries,
    );
    const names = exported.map(({ exportName, isType }) => `  ${isType ? 'type ' : ''}${exportName.name}`);
    return [`@dashloom/core${entry.slice(1)}`, ...names.toSorted()].join('\n');
  });
  await expect(`${report.join('\n\n')}\n`).toMatchFileSnapshot('../../packages/core/public-api.txt');
});
