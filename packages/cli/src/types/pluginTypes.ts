import {
  isObject,
  mapValues,
  requiredOf,
  type JsonObject,
  type ResolvedPlugin,
} from '@dashloom/core/internal';
import { listQuery, splitByBase, type Base } from './baseTypes';
import { loadCompiler } from './loadCompiler';

const ownNames = [
  'Api',
  'Handler',
  'Seed',
  'BeforeWrite',
  'AfterWrite',
  'ResourceAction',
  'TaskHandler',
  'TriggerHandler',
  'Options',
  'Pick',
  'Partial',
];

/** "todo.draft" is TodoDraft. */
function typeName(schemaName: string): string {
  const name = schemaName.replace(/(?:^|\.)(.)/g, (_match, letter: string) => letter.toUpperCase());
  return ownNames.includes(name) ? `${name}Record` : name;
}

/** Turns references into type names, and drops the titles from which the compiler would name nested types. */
function forCompiler(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(forCompiler);
  if (!isObject(schema)) return schema;
  const { $ref, title: _title, ...rest } = schema;
  if (typeof $ref === 'string') return $ref.startsWith('#') ? schema : { ...rest, tsType: typeName($ref) };
  const converted = mapValues(rest, (value, keyword) => {
    if (keyword === 'properties' || keyword === 'definitions')
      return mapValues(value as JsonObject, forCompiler);
    return ['items', 'additionalProperties', 'oneOf', 'anyOf', 'allOf', 'if', 'then', 'else', 'not'].includes(
      keyword,
    )
      ? forCompiler(value)
      : value;
  });
  return rest.type === 'object' && !rest.properties
    ? { additionalProperties: true, ...converted }
    : converted;
}

async function declare(name: string, schema: JsonObject): Promise<string> {
  const { compile } = await loadCompiler();
  const options = {
    bannerComment: '',
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    style: { singleQuote: true },
  };
  return compile(forCompiler(schema) as object, name, options);
}

async function declareOn(bases: Base[], name: string, schema: JsonObject): Promise<string> {
  const split = splitByBase(schema, bases);
  if (!split) return declare(name, schema);
  if (!split.rest) return `export type ${name} = ${split.base};\n`;
  return (await declare(name, split.rest)).replace(/^export interface \w+/m, `$& extends ${split.base}`);
}

/** A call's part can extend any named type. Those extend only earlier ones, so that no two extend each other. */
function basesFor(name: string, { schemas }: ResolvedPlugin): Base[] {
  if (name.endsWith('.query')) return [listQuery];
  const named = Object.entries(schemas).filter(([other]) => !other.includes('.'));
  const place = named.findIndex(([other]) => other === name);
  return named
    .slice(0, place < 0 ? undefined : place)
    .map(([other, schema]) => ({ name: typeName(other), schema }));
}

function declareSchema(name: string, schema: JsonObject, plugin: ResolvedPlugin): Promise<string> | string {
  const [, model] = /^(.+)\.(?:draft|patch)$/.exec(name) ?? [];
  if (!model) return declareOn(basesFor(name, plugin), typeName(name), schema);
  const required =
    requiredOf(schema)
      .map((field) => `'${field}'`)
      .join(' | ') || 'never';
  return `export type ${typeName(name)} = Pick<${typeName(model)}, ${required}> & Partial<${typeName(model)}>;\n`;
}

function declareOptions({ optionsSchema = {}, options }: ResolvedPlugin): Promise<string> {
  const properties = (optionsSchema.properties ?? {}) as Record<string, JsonObject>;
  const defaulted = Object.keys(options).filter((key) => properties[key]?.default !== undefined);
  return declare('Options', {
    type: 'object',
    ...optionsSchema,
    required: [...requiredOf(optionsSchema), ...defaulted],
  });
}

/** The content of a plugin's generated.ts. */
export async function pluginTypes(plugin: ResolvedPlugin): Promise<string> {
  const { schemas, endpoints, models } = plugin;
  // A part that only refers to another schema needs no name of its own.
  const aliasOf = (name: string): string | undefined =>
    /\.(query|body|reply)$/.test(name) ? (schemas[name]?.$ref as string | undefined) : undefined;
  const typeOf = (name: string, kind: string | undefined, absent: string): string =>
    kind === 'file' ? 'core.FileData' : schemas[name] ? typeName(aliasOf(name) ?? name) : absent;

  const endpointLines = Object.entries(endpoints).map(([name, { list, takes, gives, resource }]) => {
    const reply = typeOf(`${name}.reply`, gives, list ? 'unknown' : 'void');
    const parts = [
      `query: ${typeOf(`${name}.query`, 'json', 'undefined')}`,
      `body: ${typeOf(`${name}.body`, takes, 'undefined')}`,
      ...(resource ? [`ofResource: ${typeName(plugin.resources[resource]?.model ?? '')}`] : []),
    ];
    return `    ${name}: { ${parts.join('; ')}; reply: ${list ? `core.Page<${reply}>` : reply} };`;
  });
  const modelLines = Object.keys(models).map(
    (name) => `    ${name}: { record: ${typeName(name)}; draft: ${typeName(`${name}.draft`)} };`,
  );
  const declarations = Object.entries(schemas)
    .filter(([name]) => !aliasOf(name))
    .map(async ([name, schema]) => declareSchema(name, schema, plugin));

  return [
    "// Generated from this plugin's manifest by `dashloom types`. Do not edit.",
    "import type * as core from '@dashloom/core/api';\n",
    ...(await Promise.all([...declarations, declareOptions(plugin)])),
    'export interface Api {',
    [
      '  endpoints: {',
      ...endpointLines,
      '  };',
      '  models: {',
      ...modelLines,
      '  };',
      '  options: Options;',
      '}\n',
    ].join('\n'),
    "export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;",
    "export type BeforeWrite<Name extends keyof Api['models']> = core.BeforeWrite<Api, Name>;",
    "export type AfterWrite<Name extends keyof Api['models']> = core.AfterWrite<Api, Name>;",
    "export type ResourceAction<Name extends keyof Api['models'], Input = Record<string, unknown>> = core.ResourceAction<Api, Name, Input>;",
    'export type TaskHandler<Payload = unknown> = core.TaskHandler<Api, Payload>;',
    "export type TriggerHandler<Name extends keyof Api['models']> = core.TriggerHandler<Api, Name>;",
    'export type Seed = core.Seed<Api>;\n',
  ].join('\n');
}
