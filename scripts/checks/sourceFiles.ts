import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { memoize } from 'es-toolkit/function/memoize';
import { parseSync } from 'vite';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const readSource = (file: string): string => readFileSync(root + file, 'utf8');

/** The TypeScript files beneath a folder, apart from tests, by their paths in the repository. */
export function sourceFiles(folder: string): string[] {
  return readdirSync(root + folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file) && !/node_modules|__tests__|\.test\.tsx?$/.test(file));
}

function readImports(file: string): string[] {
  const source = readSource(file);
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const statements = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return [
    ...statements.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ...dynamicImports.flatMap(
      ({ moduleRequest: { start, end } }) => /^'(.*)'$/.exec(source.slice(start, end))?.[1] ?? [],
    ),
  ];
}

/** What a file imports, by a statement or by `import()` of a fixed name. */
export const importsOf: (file: string) => string[] = memoize(readImports);
