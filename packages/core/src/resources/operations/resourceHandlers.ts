import { extend } from '../../api/extend';
import { lazily } from '../../api/lazily';
import type { Handlers, ResourceCode } from '../../api/PluginCode';
import type { FileData, Filter } from '../../api/Store';
import type { JsonObject } from '../../manifest/json';
import { actionEndpointName, endpointName, type Operation } from '../definition/names';
import type { ResolvedResource } from '../definition/ResolvedResource';
import { countBadge, listRecords } from './listRecords';
import type { Records, ResourceCall } from './ResourceCall';

type Run = (call: ResourceCall) => Promise<unknown>;

// Whatever only reads, such as a menu's badge, loads none of these.
const loadActions = () => import('./runAction');
const exporting = lazily(() => import('./exportRecords'));
const writing = lazily(() => import('./writeRecord'));
const removing = lazily(() => import('./removeRecords'));
const comments = lazily(() => import('./recordComments'));
const files = lazily(() => import('./recordFiles'));

async function permissions({ records, query }: ResourceCall): Promise<object> {
  const where = { id: { in: query.id } } as Filter<JsonObject>;
  const idsFor = async (permits: 'update' | 'remove'): Promise<unknown[]> =>
    (await records.find({ where, permits })).map(({ id }) => id);
  return { update: await idsFor('update'), remove: await idsFor('remove') };
}

const operations: Record<Operation, Run> = {
  list: listRecords,
  export: exporting('exportCsv'),
  exportWorkbook: exporting('exportWorkbook'),
  get: ({ records, query }) => records.get(query.id as string),
  create: writing('createRecord'),
  update: writing('updateRecord'),
  updateMany: writing('updateRecords'),
  updateAll: writing('updateAll'),
  remove: ({ records, query }) => records.remove(query.id as string, query.version as number | undefined),
  removeMany: removing('removeRecords'),
  removalEffects: ({ records, body }) => records.removalEffects((body as { ids: string[] }).ids),
  restore: removing('restoreRecords'),
  upload: files('storeImage'),
  image: files('sendImage'),
  uploadFile: ({ store, body }) => store.blobs.put(body as FileData),
  files: files('describeFiles'),
  file: files('sendFile'),
  history: ({ records, query }) => records.history(query.id as string, query),
  comments: comments('listComments'),
  addComment: comments('addComment'),
  editComment: comments('editComment'),
  removeComment: comments('removeComment'),
  restoreComment: comments('restoreComment'),
  mentionable: comments('mentionable'),
  permissions,
  groups: lazily(() => import('./groupRecords'))('groupRecords'),
  days: lazily(() => import('./recordsByDay'))('recordsByDay'),
  badge: countBadge,
  actions: lazily(loadActions)('availableActions'),
  figures: lazily(() => import('./figures/widgetFigures'))('widgetFigures'),
};

/** The handlers of a plugin's resources. One of its `own` that replaces a resource's gets that as `builtIn`. */
export function resourceCode(resources: Record<string, ResolvedResource>, own: Handlers): ResourceCode {
  const handlers: Handlers = {};
  for (const resource of Object.values(resources)) {
    const calls = [
      ...Object.entries(operations).map(([name, run]): [string, Run] => [
        endpointName(resource.key, name as Operation),
        run,
      ]),
      ...(resource.actions ?? []).map((action): [string, Run] => [
        actionEndpointName(resource.key, action.key),
        async (call) => (await loadActions()).runAction(call, action),
      ]),
    ];
    for (const [name, run] of calls) {
      handlers[name] = (context) => {
        const records = context.store[resource.model] as Records;
        const builtIn = (input?: object): Promise<unknown> =>
          run(extend(context, { resource, records, ...input }) as ResourceCall);
        return own[name] ? own[name]({ ...context, builtIn } as typeof context) : builtIn();
      };
    }
  }
  return { resources, handlers };
}
