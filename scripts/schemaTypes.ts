// Writes the TypeScript types of Dashloom's own JSON schemas. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from 'json-schema-to-typescript';

const schemaFolder = fileURLToPath(new URL('../packages/core/schema/', import.meta.url));
const target = fileURLToPath(new URL('../packages/core/src/manifest/generated.ts', import.meta.url));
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
  const schema = JSON.parse(readFileSync(schemaFolder + file, 'utf8'), useTypeNames) as object;
  parts.push(
    await compile(schema, title, {
      bannerComment: '',
      ignoreMinAndMaxItems: true,
      style: { singleQuote: true },
    }),
  );
}
const types = parts.join('\n');

if (!process.argv.includes('--check')) writeFileSync(target, types);
else if (readFileSync(target, 'utf8') !== types) {
  console.error('The types of the JSON schemas are stale. Run `npm run types`.');
  process.exitCode = 1;
}
