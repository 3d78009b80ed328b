import type { JsonObject } from '../../manifest/json';
import { endpointName, filterParameters, type Operation } from '../../manifest/resources/names';
import type { ResolvedResource } from '../../manifest/resources/ResolvedResource';
import { notFound } from '../ApiError';
import type { PluginCode } from '../PluginCode';
import type { FileData, Filter, Page } from '../store/Store';
import { assertImage } from './imageTypes';
import { exportRecords } from './exportRecords';
import type { Records, ResourceCall } from './ResourceCall';
import { widgetFigures } from './widgetFigures';
import { createRecord, updateRecord } from './writeRecord';

function filtersOf({ resource, query }: ResourceCall): Filter<JsonObject> {
  const byField = resource.fields.flatMap((field) =>
    filterParameters(field).flatMap(({ parameter, operator }) => {
      const value = Object.hasOwn(query, parameter) ? query[parameter] : undefined;
      // "~" sorts after every time of day, so that the last day counts whole.
      const bound = field.hasTime && operator === 'lte' && typeof value === 'string' ? `${value}~` : value;
      return value === undefined ? [] : { [field.name]: { [operator]: bound } };
    }),
  );
  return { id: query.id && { in: query.id }, $and: byField } as Filter<JsonObject>;
}

const idsIn = (body: unknown): string[] => (body as { ids: string[] }).ids;

const list = (call: ResourceCall): Promise<Page<JsonObject>> =>
  call.records.page(call.query, {
    where: filtersOf(call),
    // A second order behind the caller's would keep the first one's index from serving it.
    sort: call.query.sort ? undefined : (call.resource.sort ?? '-$created'),
  });

const operations: Record<Operation, (call: ResourceCall) => Promise<unknown>> = {
  list,
  export: async (call) => exportRecords(call, (await list(call)).items),
  get: ({ records, query }) => records.get(query.id as string),
  create: createRecord,
  update: updateRecord,
  remove: ({ records, query }) => records.remove(query.id as string, query.version as number | undefined),
  async removeMany({ records, body }) {
    for (const id of idsIn(body)) await records.remove(id);
  },
  async restore({ records, body }) {
    for (const id of idsIn(body)) await records.restore(id);
  },
  async upload({ store, body }) {
    const file = body as FileData;
    assertImage(file);
    return store.blobs.put(file);
  },
  // Asked for through its record, since a blob's id alone would also reach the files of other resources.
  async image({ store, records, resource, query }) {
    const record = await records.get(query.id as string);
    const field = resource.fields.find(({ name, type }) => name === query.field && type === 'image');
    const blobId = field && record[field.name];
    if (typeof blobId !== 'string') throw notFound('image', query.field as string);
    return store.blobs.get(blobId);
  },
  figures: widgetFigures,
};

/** The handlers of a plugin's resources, under their endpoints' names. */
export function resourceHandlers(resources: Record<string, ResolvedResource>): PluginCode['handlers'] {
  const handlers: PluginCode['handlers'] = {};
  for (const resource of Object.values(resources)) {
    for (const [operation, run] of Object.entries(operations)) {
      handlers[endpointName(resource.key, operation as Operation)] = (context) =>
        run({
          ...context,
          query: context.query as JsonObject,
          resource,
          resources,
          records: context.store[resource.model] as Records,
        });
    }
  }
  return handlers;
}
