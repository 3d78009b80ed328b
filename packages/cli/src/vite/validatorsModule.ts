import { createRequire } from 'node:module';
import { coreFolder, createDataAjv, type ResolvedApp, type ResolvedPlugin } from '@dashloom/core/internal';
import { _ } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { Code, exportDefault, importFrom } from './code';

type Generate = (ajv: ReturnType<typeof createDataAjv>, exports: Record<string, string>) => string;

export const { version: ajvVersion } = createRequire(`${coreFolder}/`)('ajv/package.json') as {
  version: string;
};

/** Keywords whose values are data, in which "description" would be a field like any other. */
const dataKeywords = new Set(['default', 'const', 'enum']);

/** Ajv copies schemas into its code, prose and all. */
function withoutDescriptions<Schema>(schema: Schema): Schema {
  if (Array.isArray(schema)) return schema.map(withoutDescriptions) as Schema;
  if (typeof schema !== 'object' || schema === null) return schema;
  const entries = Object.entries(schema)
    .filter(([key, value]) => key !== 'description' || typeof value !== 'string')
    .map(([key, value]) => [key, dataKeywords.has(key) ? value : withoutDescriptions(value)]);
  return Object.fromEntries(entries) as Schema;
}

/** Our server compiles each validator when it is first used. Writing them all out would take a third of the build's time. */
export const compilesOnDemand = ({ backend }: ResolvedApp): boolean => backend.kind === 'server';

/** Those of the models, and of the calls' queries and bodies, in one module. */
export function lazyValidatorsModule({ schemas }: ResolvedPlugin): string {
  const wanted = Object.entries(schemas).filter(([name]) => !name.endsWith('.reply'));
  // As text, which the bundler need not parse.
  const text = JSON.stringify(withoutDescriptions(Object.fromEntries(wanted)));
  return (
    importFrom('{ lazyValidators }', `${coreFolder}/src/manifest/lazyValidators.ts`) +
    exportDefault(new Code(`lazyValidators(JSON.parse(${JSON.stringify(text)}))`))
  );
}

/** Validators as plain code, by schema name, so that the browser needs no compiler and no `unsafe-eval`. */
export function validatorsModule({ schemas }: ResolvedPlugin, wanted: (name: string) => boolean): string {
  const names = Object.keys(schemas).filter(wanted);
  // Many calls take the same input, such as an id.
  const texts = names.map((name) => JSON.stringify(schemas[name]));
  const checks = names.map((name, index) => [name, `check${texts.indexOf(texts[index] as string)}`] as const);
  const ajv = createDataAjv(withoutDescriptions(schemas), {
    inlineRefs: false,
    code: { source: true, esm: true, formats: _`formats` },
  });
  const generate = ((standalone as { default?: unknown }).default ?? standalone) as Generate;
  return [
    importFrom('{ formats }', `${coreFolder}/src/manifest/validatorRuntime.ts`),
    generate(ajv, Object.fromEntries(checks.map(([name, check]) => [check, name]))),
    exportDefault(Object.fromEntries(checks.map(([name, check]) => [name, new Code(check)]))),
  ].join('\n');
}
