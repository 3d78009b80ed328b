import { Ajv, type Options } from 'ajv';

import { formats } from './validatorRuntime';
import { isObject, mapValues, valueAt, type JsonObject } from './json';

/** The validator of plugins' own schemas: models, endpoints and options. */
export function createDataAjv(schemas: Record<string, JsonObject>, options: Options = {}): Ajv {
  const ajv = new Ajv({
    allErrors: true,
    useDefaults: true,
    allowUnionTypes: true,
    strictTypes: false,
    strictTuples: false,
    validateSchema: false,
    formats,
    // Tidying the code makes it smaller but hardly faster, so it pays only where the code is shipped.
    code: { optimize: false },
    ...options,
  });
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);
  return ajv;
}

export function propertiesOf(schema: JsonObject | undefined): Record<string, JsonObject> {
  return isObject(schema?.properties) ? (schema.properties as Record<string, JsonObject>) : {};
}

export function requiredOf(schema: JsonObject | undefined): string[] {
  return Array.isArray(schema?.required) ? (schema.required as string[]) : [];
}

const withoutDefault = ({ default: _unused, ...schema }: JsonObject): JsonObject => schema;

/** A model's three shapes: as it is stored, as it is first sent, and as an id with changed fields. */
export function modelSchemas(
  name: string,
  { $schema: _dialect, $id: _id, ...schema }: JsonObject,
): Record<string, JsonObject> {
  const properties: Record<string, JsonObject> = {
    id: { type: 'string', minLength: 1, maxLength: 200 },
    ...propertiesOf(schema),
    version: { type: 'integer', minimum: 1 },
  };
  const defaulted = Object.keys(properties).filter((field) => properties[field]?.default !== undefined);
  const required = requiredOf(schema).filter(
    (field) => field !== 'id' && field !== 'version' && !defaulted.includes(field),
  );
  const base = { ...schema, type: 'object', properties };
  return {
    [name]: { ...base, required: ['id', 'version', ...required, ...defaulted] },
    [`${name}.draft`]: { ...base, required },
    // Defaults would put back the fields that a patch leaves alone.
    [`${name}.patch`]: { ...base, properties: mapValues(properties, withoutDefault), required: ['id'] },
  };
}

/** A blob field that was missed would have its files swept away as unused, so choices and references are followed. */
export function blobFieldsOf(model: JsonObject, referable: JsonObject): string[] {
  function visit(schema: unknown, root: unknown, path: string[], above: unknown[]): string[] {
    if (!isObject(schema) || above.includes(schema)) return [];
    if (schema.format === 'blob') return [path.join('.')];
    const trail = [...above, schema];
    const [name, pointer = ''] = typeof schema.$ref === 'string' ? schema.$ref.split('#') : [];
    const document = name ? valueAt(referable, [name.replace(/\.(draft|patch)$/, '')]) : root;
    return [
      ...[schema.items, schema.anyOf, schema.oneOf, schema.allOf]
        .flat()
        .flatMap((inner) => visit(inner, root, path, trail)),
      ...Object.entries(propertiesOf(schema)).flatMap(([field, inner]) =>
        visit(inner, root, [...path, field], trail),
      ),
      ...(name === undefined
        ? []
        : visit(valueAt(document, pointer.split('/').slice(1)), document, path, trail)),
    ];
  }
  return [...new Set(visit(model, model, [], []))];
}
