// Writes the TypeScript types and the reference of Dashloom's own JSON schemas. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';
import { schemaReference } from './schemaReference';

const inRepository = (file: string): URL => new URL(`../${file}`, import.meta.url);
const readSchema = (file: string): string =>
  readFileSync(inRepository(`packages/core/schema/${file}`), 'utf8');
const titles: Record<string, string> = {
  'settings.schema.json': 'SettingsChange',
  'navigation.schema.json': 'NavigationEntry',
  'plugin.schema.json': 'PluginManifest',
  'endpoints.schema.json': 'EndpointsFile',
  'app.schema.json': 'AppConfig',
};

function useTypeNames(_key: string, value: unknown): unknown {
  const { $ref, patternProperties: _slots, ...rest } = (value ?? {}) as Record<string, unknown>;
  if (typeof $ref === 'string') return { ...rest, tsType: titles[$ref] };
  // An index signature for plugins' slots cannot be typed beside the named ones.
  return _slots ? rest : value;
}

const parts = ['// Generated from packages/core/schema by `npm run types`. Do not edit.\n'];
for (const [file, title] of Object.entries(titles)) {
  const schema = JSON.parse(readSchema(file), useTypeNames) as object;
  parts.push(
    await compile(schema, title, {
      bannerComment: '',
      ignoreMinAndMaxItems: true,
      style: { singleQuote: true },
    }),
  );
}

const generated = {
  'packages/core/src/manifest/generated.ts': parts.join('\n'),
  'docs/reference.md': schemaReference(readSchema),
};
for (const [file, content] of Object.entries(generated)) {
  if (!process.argv.includes('--check')) writeFileSync(inRepository(file), content);
  else if (readFileSync(inRepository(file), 'utf8') !== content) {
    console.error(`${file} is stale. Run \`npm run types\`.`);
    process.exitCode = 1;
  }
}
