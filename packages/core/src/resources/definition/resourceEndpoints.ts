import { LIST_LIMIT } from '../../api/listLimit';
import { commentEndpoints } from './comments';
import { WHERE } from './where';
import type { EndpointEntry } from '../../manifest/generated';
import type { JsonObject } from '../../manifest/json';
import { figuresEndpoint } from './figuresEndpoint';
import { daysEndpoint } from './daysEndpoint';
import { camelCase, filterParameters, inputSchemaName, type Operation } from './names';
import { objectOf } from './objectOf';
import type { IdKeys, ResolvedResource, ResourceField } from './ResolvedResource';

const MAX_IDS = 1000;

const listOf = (items: JsonObject): JsonObject => ({ type: 'array', items, maxItems: MAX_IDS });

function filterSchema({ type, filter, isNumeric, isExact, isWallTime }: ResourceField): JsonObject {
  if (filter === 'presence') return { type: 'boolean' };
  if (type === 'date')
    return {
      type: 'string',
      anyOf: [{ format: 'date' }, { format: isWallTime ? 'iso-date-time' : 'date-time' }],
    };
  const value = isExact
    ? { type: ['number', 'string'], format: 'decimal' }
    : { type: type === 'boolean' ? type : isNumeric ? 'number' : 'string' };
  return filter === 'exact' ? listOf(value) : value;
}

const text = { type: 'string' };
const blobInfo = objectOf({ id: text, name: text, type: text, size: { type: 'integer' } });

const historyEntry = objectOf(
  {
    id: text,
    at: { type: 'string', format: 'date-time' },
    by: { type: ['string', 'null'], description: "The account's id, or null where no user did it." },
    action: { enum: ['create', 'update', 'remove', 'restore'] },
    changes: { type: 'object', additionalProperties: objectOf({ from: {}, to: {} }) },
  },
  {
    via: { ...text, description: 'The action that did it.' },
    token: { ...text, description: 'The name of the API token that it was done with.' },
  },
);

const removalEffect = objectOf(
  { effect: { enum: ['cascade', 'clear', 'restrict'] } },
  { plugin: text, title: text, count: { type: 'integer' } },
);

const fileEndpoints: Partial<Record<Operation, EndpointEntry>> = {
  uploadFile: {
    description: 'Stores a file, whose id a file field can then hold.',
    method: 'POST',
    path: 'files',
    body: { format: 'file' },
    reply: blobInfo,
  },
  files: {
    description: "The names and sizes of the files in one of a record's fields.",
    method: 'GET',
    path: ':id/files/:field',
    reply: { type: 'array', items: blobInfo },
  },
  file: {
    description: 'Sends one of those files.',
    method: 'GET',
    path: ':id/files/:field/:file',
    reply: { format: 'file' },
  },
};

/** The calls that go where a source lacks an ability. */
const callsNeeding: Record<'get' | 'figures', Operation[]> = {
  get: ['get', 'update', 'updateMany', 'updateAll', 'remove', 'removeMany', 'removalEffects', 'permissions'],
  figures: ['groups', 'days'],
};

/** A resource's calls, with paths beneath its own. `changes` is the schema of an update. */
export function resourceEndpoints(
  {
    key,
    model,
    fields,
    views,
    actions,
    hasHistory,
    commentPermission,
    hasRowRules,
    hasNumericId,
    idKeys,
    source,
  }: ResolvedResource,
  changes?: JsonObject,
  parameters?: JsonObject,
): Partial<Record<Operation, EndpointEntry>> {
  const record = { $ref: model };
  const id = hasNumericId ? { type: 'integer' } : text;
  const manyIds = { ...listOf(id), maxItems: LIST_LIMIT, uniqueItems: true };
  const ids = ({ idKey, idsKey = 'ids' }: IdKeys = {}): JsonObject =>
    objectOf(idKey ? { [idKey]: id } : { [idsKey]: manyIds });
  const filters = fields.flatMap((field) =>
    filterParameters(field).map(({ parameter }) => [parameter, filterSchema(field)] as const),
  );
  const where = { ...text, maxLength: 10_000, description: 'A filter, as JSON.' };
  const selecting = { id: listOf(id), [WHERE]: where, ...Object.fromEntries(filters), ...parameters };
  const exportAs = (ending: string, kind: string): EndpointEntry => ({
    description: `The records that the list would give, as ${kind}.`,
    method: 'GET',
    path: `export.${ending}`,
    query: {
      properties: { q: text, sort: text, ...selecting },
    },
    reply: { format: 'file' },
  });
  const all: Partial<Record<Operation, EndpointEntry>> = {
    list: {
      description: `Lists ${model} records. A filter that is given several times matches any of its values.`,
      method: 'GET',
      path: '',
      list: true,
      query: { properties: selecting },
      reply: record,
    },
    groups: {
      description:
        'Counts the records that the list would give by a field, and adds up the fields in `_sum`.',
      method: 'GET',
      path: 'groups/:_by',
      list: true,
      query: { properties: { ...selecting, _sum: { ...listOf(text), maxItems: 20 } } },
      reply: objectOf({
        key: { type: ['string', 'number', 'boolean', 'null'] },
        count: { type: 'integer' },
        sums: { type: 'object', additionalProperties: { type: 'number' } },
      }),
    },
    export: exportAs('csv', 'CSV'),
    exportWorkbook: exportAs('xlsx', 'a workbook'),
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
    updateMany: {
      description: 'Changes several records, each in its own way: all, or none.',
      method: 'PATCH',
      path: '',
      body: objectOf({
        [camelCase(key)]: { type: 'array', items: { $ref: `${inputSchemaName(key)}.patch` } },
      }),
    },
    updateAll: {
      description: 'Makes the same changes to several records: all, or none.',
      method: 'POST',
      path: 'update',
      body: objectOf({ ids: manyIds, changes: { type: 'object', ...changes } }),
    },
    remove: {
      description: `Removes one ${model}${source ? ', for good' : '. It can be restored for a day'}.`,
      method: 'DELETE',
      path: ':id',
      query: { properties: { version: { type: 'integer' } } },
    },
    removeMany: {
      description: 'Removes several records: all, or none.',
      method: 'POST',
      path: 'remove',
      body: ids(idKeys?.removeMany),
    },
    ...(source
      ? {
          removalEffects: {
            description: 'What removing these records would do to others. It changes nothing.',
            method: 'POST',
            path: 'remove/effects',
            body: ids(),
            reply: { type: 'array', items: removalEffect },
          },
        }
      : {
          restore: {
            description: 'Brings removed records back: all, or none.',
            method: 'POST',
            path: 'restore',
            body: ids(idKeys?.restore),
          },
        }),
    ...(fields.some(({ type }) => type === 'image') && {
      upload: {
        description: 'Stores an image, whose id an image field can then hold.',
        method: 'POST',
        path: 'images',
        body: { format: 'file' },
        reply: blobInfo,
      },
      image: {
        description: "Sends the image in one of a record's fields.",
        method: 'GET',
        path: ':id/images/:field',
        reply: { format: 'file' },
      },
    }),
    ...(fields.some(({ type }) => type === 'file') && fileEndpoints),
    ...(hasHistory && {
      history: {
        description: 'Who changed what in a record, newest first.',
        method: 'GET',
        path: ':id/history',
        list: true,
        reply: historyEntry,
      },
    }),
    ...(commentPermission && commentEndpoints),
    ...(hasRowRules && {
      permissions: {
        description: 'Which of these records the caller may change, and which remove.',
        method: 'GET',
        path: 'permissions',
        query: { required: ['id'], properties: { id: listOf(id) } },
        reply: objectOf({ update: listOf(id), remove: listOf(id) }),
      },
    }),
    ...(views?.some(({ kind }) => kind === 'calendar') && { days: daysEndpoint(record, selecting) }),
    ...(views?.some(({ badge }) => badge) && {
      badge: {
        description: 'The number of records in the first view that has a badge.',
        method: 'GET',
        path: 'views/badge',
        reply: objectOf({ count: { type: 'integer' } }),
      },
    }),
    ...(actions && {
      actions: {
        description: 'For each action that the caller may use, which of the listed records it applies to.',
        method: 'GET',
        path: 'actions/available',
        query: { properties: { q: text, ...selecting } },
        reply: { type: 'object', additionalProperties: { type: 'array', items: id } },
      },
    }),
    figures: figuresEndpoint,
  };
  const lacking = Object.entries(callsNeeding).flatMap(([ability, names]) =>
    source?.can[ability as 'get' | 'figures'] === false ? names : [],
  );
  return Object.fromEntries(Object.entries(all).filter(([name]) => !lacking.includes(name as Operation)));
}
