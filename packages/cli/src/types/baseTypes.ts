import { isDeepStrictEqual } from 'node:util';
import { listParameters, propertiesOf, requiredOf, type JsonObject } from '@dashloom/core/internal';

/** A named type that another can extend, in place of repeating its fields. */
export interface Base {
  name: string;
  schema: JsonObject;
}

/** Fewer fields are often alike by chance, and the base's name would then mislead. */
const LEAST_FIELDS = 4;

export const listQuery: Base = {
  name: 'core.ListQuery',
  schema: { type: 'object', properties: listParameters },
};

const fieldsOf = (schema: JsonObject): string[] => Object.keys(propertiesOf(schema));

/** Whether its type is an interface with its `properties` and nothing more. */
const isPlain = (schema: JsonObject): boolean =>
  schema.type === 'object' &&
  !['$ref', 'tsType', 'additionalProperties', 'patternProperties', 'oneOf', 'anyOf', 'allOf'].some(
    (keyword) => schema[keyword],
  ) &&
  // Such a reference means something else once the field has moved.
  !JSON.stringify(schema).includes('"$ref":"#');

function holdsAllOf(schema: JsonObject, base: JsonObject): boolean {
  return fieldsOf(base).every(
    (field) =>
      isDeepStrictEqual(propertiesOf(schema)[field], propertiesOf(base)[field]) &&
      requiredOf(schema).includes(field) === requiredOf(base).includes(field),
  );
}

/** The largest of the bases whose fields the schema all has, and the schema without those fields. */
export function splitByBase(
  schema: JsonObject,
  bases: Base[],
): { base: string; rest?: JsonObject } | undefined {
  if (!isPlain(schema)) return undefined;
  const [base] = bases
    .filter((other) => isPlain(other.schema) && fieldsOf(other.schema).length >= LEAST_FIELDS)
    .filter((other) => holdsAllOf(schema, other.schema))
    .toSorted((a, b) => fieldsOf(b.schema).length - fieldsOf(a.schema).length);
  if (!base) return undefined;
  const own = Object.entries(propertiesOf(schema)).filter(
    ([field]) => !fieldsOf(base.schema).includes(field),
  );
  if (own.length === 0) return { base: base.name };
  const required = requiredOf(schema).filter((field) => !fieldsOf(base.schema).includes(field));
  return { base: base.name, rest: { ...schema, properties: Object.fromEntries(own), required } };
}
