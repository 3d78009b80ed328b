import { modelSchemas, propertiesOf } from '../dataSchemas';
import type { EndpointEntry } from '../generated';
import { mapValues, type JsonObject } from '../json';
import { filterParameters, inputSchemaName, type Operation } from './names';
import type { ResolvedResource, ResourceField } from './ResolvedResource';

const MAX_IDS = 1000;

const listOf = (items: JsonObject): JsonObject => ({ type: 'array', items, maxItems: MAX_IDS });
const objectOf = (properties: JsonObject): JsonObject => ({
  type: 'object',
  required: Object.keys(properties),
  properties,
});

function filterSchema({ type, options }: ResourceField): JsonObject {
  if (type === 'date') return { type: 'string', anyOf: [{ format: 'date' }, { format: 'date-time' }] };
  if (type === 'number' || type === 'money') return { type: 'number' };
  if (type === 'tags') return { type: 'string' };
  const isNumeric = type === 'choice' && typeof options?.[0]?.value === 'number';
  return listOf({ type: type === 'boolean' ? type : isNumeric ? 'number' : 'string' });
}

/** Widens the schema in place where it can, since a failed choice would hide the real fault behind "not null". */
function orNull({ default: initial, ...schema }: JsonObject): JsonObject {
  const widened = (values: unknown, added: unknown): unknown[] => [...new Set([values, added].flat())];
  const isPlain = !['$ref', 'anyOf', 'oneOf', 'allOf', 'const', 'not'].some((keyword) => keyword in schema);
  return {
    ...(isPlain ? schema : { anyOf: [schema, { type: 'null' }] }),
    ...(isPlain && 'type' in schema && { type: widened(schema.type, 'null') }),
    ...(isPlain && 'enum' in schema && { enum: widened(schema.enum, null) }),
    ...(initial !== undefined && { default: initial }),
  };
}

/** A model's shapes as a resource takes them: null empties any optional field. */
export function inputSchemas(
  { key, fields, members }: ResolvedResource,
  draft: JsonObject,
): Record<string, JsonObject> {
  const optional = fields.filter(({ required }) => !required).map(({ name }) => name);
  return modelSchemas(inputSchemaName(key), {
    ...draft,
    required: (draft.required as string[]).filter((name) => name !== members),
    properties: mapValues(propertiesOf(draft), (schema, name) =>
      optional.includes(name) ? orNull(schema) : schema,
    ),
  });
}

const figures = objectOf({
  count: { type: 'integer' },
  value: { type: 'number' },
  groups: {
    type: 'array',
    items: objectOf({ key: { type: ['string', 'number', 'boolean', 'null'] }, value: { type: 'number' } }),
  },
  rest: { type: 'number', description: 'The value of the records that are in none of the groups.' },
});

/** A resource's calls, with paths beneath its own. `changes` is the schema of an update. */
export function resourceEndpoints(
  { key, model, fields, widgets }: ResolvedResource,
  changes?: JsonObject,
): Partial<Record<Operation, EndpointEntry>> {
  const record = { $ref: model };
  const text = { type: 'string' };
  const ids = objectOf({ ids: { ...listOf(text), uniqueItems: true } });
  const filters = fields.flatMap((field) =>
    filterParameters(field).map(({ parameter }) => [parameter, filterSchema(field)] as const),
  );
  return {
    list: {
      description: `Lists ${model} records. A filter that is given several times matches any of its values.`,
      method: 'GET',
      path: '',
      list: true,
      query: { properties: { id: listOf(text), ...Object.fromEntries(filters) } },
      reply: record,
    },
    export: {
      description: 'The records that the list would give, as CSV.',
      method: 'GET',
      path: 'export.csv',
      query: { properties: { q: text, sort: text, id: listOf(text), ...Object.fromEntries(filters) } },
      reply: { format: 'file' },
    },
    get: { description: `Reads one ${model}.`, method: 'GET', path: ':id', reply: record },
    create: {
      description: `Makes one ${model}.`,
      method: 'POST',
      path: '',
      body: { $ref: `${inputSchemaName(key)}.draft` },
      reply: record,
    },
    update: {
      description:
        'Sets the fields given, and keeps the rest. Null empties one. A stale version is a conflict.',
      method: 'PATCH',
      path: ':id',
      body: changes,
      reply: record,
    },
    remove: {
      description: `Removes one ${model}. It can be restored for a day.`,
      method: 'DELETE',
      path: ':id',
      query: { properties: { version: { type: 'integer' } } },
    },
    removeMany: {
      description: 'Removes several records: all, or none.',
      method: 'POST',
      path: 'remove',
      body: ids,
    },
    restore: {
      description: 'Brings removed records back: all, or none.',
      method: 'POST',
      path: 'restore',
      body: ids,
    },
    ...(fields.some(({ type }) => type === 'image') && {
      upload: {
        description: 'Stores an image, whose id an image field can then hold.',
        method: 'POST',
        path: 'images',
        body: { format: 'file' },
        reply: objectOf({ id: text, name: text, type: text, size: { type: 'integer' } }),
      },
      image: {
        description: "Sends the image in one of a record's fields.",
        method: 'GET',
        path: ':id/images/:field',
        reply: { format: 'file' },
      },
    }),
    ...(Object.keys(widgets).length > 0 && {
      figures: {
        description: 'The figures of a widget.',
        method: 'GET',
        path: 'figures/:widget',
        reply: figures,
      },
    }),
  };
}
