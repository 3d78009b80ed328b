import type { ApiDocument, ApiOperation, Reference } from '../../api/ApiDocument';
import { foldText } from '../../api/foldText';
import { isObject, valueAt, type JsonObject } from '../../manifest/json';

export interface Operation extends ApiOperation {
  method: string;
  path: string;
  /** What a search looks in. */
  text: string;
}

/** By path. */
export function operationsOf({ paths }: ApiDocument): Operation[] {
  return Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        path,
        text: foldText(
          [method, path, operation.operationId, operation.summary, purposeOf(operation)].join(' '),
        ),
      })),
    )
    .toSorted((a, b) => a.path.localeCompare(b.path, 'en'));
}

/** The description but for who may call, which the page says in the user's language. */
export const purposeOf = ({ description }: ApiOperation): string =>
  description.split('\n\n').slice(0, -1).join('\n\n');

/** What a reference names, with any keys that stand beside it. */
export function resolved<Part extends object>(
  document: ApiDocument,
  part: Part | Reference,
  depth = 0,
): Part {
  const { $ref, ...own } = part as Partial<Reference>;
  // A schema may be nothing but a reference to itself.
  if (typeof $ref !== 'string' || depth > 10) return part as Part;
  const target = valueAt(document, $ref.split('/').slice(1));
  return { ...resolved(document, (isObject(target) ? target : {}) as Part, depth + 1), ...own };
}

export interface Field {
  name: string;
  schema: JsonObject;
  required?: boolean;
  description?: string;
}

const schemasIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

export const variantsOf = (schema: JsonObject): JsonObject[] => schemasIn(schema.oneOf ?? schema.anyOf);

/** The fields of an object, or of a list's items. Those of a choice of objects are listed together. */
export function fieldsOf(document: ApiDocument, given: JsonObject, depth = 0): Field[] {
  const schema = resolved(document, given);
  if (depth > 4) return [];
  const within = (inner: JsonObject): Field[] => fieldsOf(document, inner, depth + 1);
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const own = Object.entries(isObject(schema.properties) ? schema.properties : {}).map(([name, inner]) => ({
    name,
    schema: isObject(inner) ? inner : {},
    required: required.includes(name),
  }));
  const fields = [
    ...own,
    ...schemasIn([schema.items, schema.allOf].flat()).flatMap(within),
    ...variantsOf(schema).flatMap((variant) =>
      within(variant).map((field) => ({ ...field, required: false })),
    ),
  ];
  return fields.filter(({ name }, index) => fields.findIndex((other) => other.name === name) === index);
}

/** As a programmer would write it: `string[]`, `"new" | "won"`, `string (date)`. */
export function typeOf(document: ApiDocument, given: JsonObject, depth = 0): string {
  const schema = resolved(document, given);
  const within = (inner: unknown): string =>
    isObject(inner) && depth < 4 ? typeOf(document, inner, depth + 1) : 'any';
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (Array.isArray(values)) return values.map((value) => JSON.stringify(value)).join(' | ');
  const types = [schema.type ?? (schema.properties ? 'object' : [])].flat() as string[];
  const names = types.map((type) => {
    if (type === 'array') return within(schema.items).replace(/^.* .*$/, '($&)') + '[]';
    return type === 'string' && typeof schema.format === 'string' ? `${type} (${schema.format})` : type;
  });
  return [...new Set(names.length > 0 ? names : variantsOf(schema).map(within))].join(' | ') || 'any';
}
