import { createDataAjv } from '../../manifest/dataSchemas';
import { isObject, mapValues, type JsonObject } from '../../manifest/json';
import type { ResolvedPlugin } from '../../manifest/resolved';

/** Where a schema holds others. Whatever else looks like one, such as a `default`, is data. */
const holdsSchemas = new Set([
  'additionalItems',
  'additionalProperties',
  'allOf',
  'anyOf',
  'contains',
  'else',
  'if',
  'items',
  'not',
  'oneOf',
  'propertyNames',
  'then',
]);
const holdsSchemaMap = new Set(['dependencies', 'patternProperties', 'properties']);

/** Says in JSON Schema 2020-12 what draft-07, and Ajv's `nullable`, say in other words. */
function inNewDialect({ items, additionalItems, dependencies, nullable, ...schema }: JsonObject): JsonObject {
  const dependent = (isList: boolean): JsonObject | undefined => {
    const entries = Object.entries(dependencies ?? {}).filter(([, value]) => Array.isArray(value) === isList);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return {
    ...schema,
    ...(nullable === true && { type: [...new Set([schema.type, 'null'].flat())] }),
    ...(Array.isArray(items) ? { prefixItems: items, items: additionalItems } : { items }),
    dependentRequired: dependent(true),
    dependentSchemas: dependent(false),
  };
}

/** Converts one plugin's schemas, and collects as components those that they refer to. */
export class SchemaComponents {
  readonly reached: Record<string, unknown> = {};
  private readonly plugin: ResolvedPlugin;
  private readonly ajv: ReturnType<typeof createDataAjv>;
  private readonly names = new Map<string, string>();

  constructor(plugin: ResolvedPlugin) {
    this.plugin = plugin;
    this.ajv = createDataAjv(plugin.schemas);
  }

  /** `document` names the plugin's schema that this one is, or is a part of. */
  convert(schema: unknown, document: string): unknown {
    if (Array.isArray(schema)) return schema.map((inner) => this.convert(inner, document));
    if (!isObject(schema)) return schema;
    // A definition becomes a component of its own, if anything refers to it.
    const { $schema: _dialect, $id, definitions: _definitions, $defs: _defs, ...keywords } = schema;
    const base = typeof $id === 'string' && !$id.startsWith('#') ? $id : document;
    const converted = mapValues(keywords, (value, keyword) => {
      if (keyword === '$ref') return `#/components/schemas/${this.componentFor(value as string, base)}`;
      if (holdsSchemaMap.has(keyword))
        return mapValues(value as JsonObject, (inner) => this.convert(inner, base));
      return holdsSchemas.has(keyword) ? this.convert(value, base) : value;
    });
    return inNewDialect(converted);
  }

  /** Ajv finds the target, so that a reference means here what it means to the validators. */
  private componentFor(reference: string, base: string): string {
    const address = this.ajv.opts.uriResolver.resolve(base, reference).replace(/#\/?$/, '');
    const known = this.names.get(address);
    if (known) return known;
    // Asking for a schema compiles it, which every build would wait for. Only a part of one needs that.
    const target = this.ajv.schemas[address] ?? this.ajv.getSchema(address)?.schemaEnv;
    if (!target) throw new Error(`${this.plugin.file}: the "$ref" "${reference}" names no schema.`);
    let name = `${this.plugin.id}.${address.replace(/#\/(definitions|\$defs)\//, '.').replace(/[^\w-]+/g, '.')}`;
    while ([...this.names.values()].includes(name)) name += '_';
    // Named first, since a schema may refer to itself.
    this.names.set(address, name);
    this.reached[name] = this.convert(target.schema, target.baseId);
    return name;
  }
}
