import { Ajv, type Options } from 'ajv';

import { formats } from './validatorRuntime';
import { isObject, mapValues, type JsonObject } from './json';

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

export function blobFieldsOf(schema: JsonObject, path: string[] = []): string[] {
  if (schema.format === 'blob') return [path.join('.')];
  if (isObject(schema.items)) return blobFieldsOf(schema.items, path);
  return Object.entries(propertiesOf(schema)).flatMap(([field, inner]) =>
    isObject(inner) ? blobFieldsOf(inner, [...path, field]) : [],
  );
}
