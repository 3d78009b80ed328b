import { isObject, valueAt, type JsonObject } from '../json';
import type { FieldType } from './ResolvedResource';

/** What a field's schema says of its values, through references and choices of "this or null". */
export interface FieldShape {
  schema: JsonObject;
  /** Its JSON types, apart from null. */
  types: string[];
  values?: (string | number)[];
  isNullable: boolean;
  items?: FieldShape;
}

const MAX_DEPTH = 8;

function flattened(written: unknown, root: JsonObject, depth: number): JsonObject {
  if (!isObject(written) || depth > MAX_DEPTH) return {};
  const { $ref, anyOf, oneOf, ...own } = written;
  if (typeof $ref === 'string' && $ref.startsWith('#/'))
    return { ...flattened(valueAt(root, $ref.split('/').slice(1)), root, depth + 1), ...own };
  const choices = [anyOf ?? oneOf ?? []].flat();
  const [only, ...others] = choices.filter((choice) => valueAt(choice, ['type']) !== 'null');
  if (!only || others.length > 0) return own;
  return { ...flattened(only, root, depth + 1), ...own, ...(choices.length > 1 && { nullable: true }) };
}

export function shapeOf(written: unknown, root: JsonObject, depth = 0): FieldShape {
  const schema = flattened(written, root, depth);
  const listed = Array.isArray(schema.enum) ? (schema.enum as unknown[]) : undefined;
  const implied = listed?.map((value) => (value === null ? 'null' : typeof value)) ?? [];
  const types = [...new Set([schema.type ?? implied].flat() as string[])];
  return {
    schema,
    types: types.filter((type) => type !== 'null'),
    values: listed?.filter((value) => typeof value === 'string' || typeof value === 'number'),
    isNullable: schema.nullable === true || (types.includes('null') && (listed?.includes(null) ?? true)),
    items: isObject(schema.items) ? shapeOf(schema.items, root, depth + 1) : undefined,
  };
}

interface TypeRule {
  fits: (shape: FieldShape) => boolean;
  /** What the schema must say. */
  needs: string;
}

const text: TypeRule = {
  fits: ({ types, schema }) => types.includes('string') && schema.format !== 'blob',
  needs: '"type": "string"',
};
const number: TypeRule = {
  fits: ({ types }) => types.includes('number') || types.includes('integer'),
  needs: '"type": "number" or "integer"',
};
const formatted = (...formats: string[]): TypeRule => ({
  fits: ({ types, schema }) => types.includes('string') && formats.includes(schema.format as string),
  needs: `"type": "string" and "format": "${formats[0]}"`,
});

export const typeRules: Record<FieldType, TypeRule> = {
  text,
  longText: text,
  email: text,
  url: text,
  reference: text,
  account: text,
  number,
  money: number,
  date: formatted('date', 'date-time'),
  image: formatted('blob'),
  boolean: { fits: ({ types }) => types.includes('boolean'), needs: '"type": "boolean"' },
  choice: { fits: ({ values }) => !!values?.length, needs: 'an "enum"' },
  tags: {
    fits: ({ types, items }) => types.includes('array') && !!items && text.fits(items),
    needs: '"type": "array" with "items" of "type": "string"',
  },
};

const LONG_TEXT_LENGTH = 1000;
const typeByFormat: Record<string, FieldType> = { email: 'email', uri: 'url', url: 'url' };

export function impliedType(shape: FieldShape): FieldType | undefined {
  const found = (['choice', 'date', 'image', 'text', 'number', 'boolean', 'tags'] as const).find((type) =>
    typeRules[type].fits(shape),
  );
  if (found !== 'text') return found;
  const { format, maxLength } = shape.schema;
  return typeByFormat[String(format)] ?? (Number(maxLength) > LONG_TEXT_LENGTH ? 'longText' : 'text');
}
