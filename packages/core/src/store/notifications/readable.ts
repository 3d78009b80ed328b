// Sending, listing and counting all ask here what a user may be told of.
import type { Caller } from '../../api/contract';
import type { BackendApp } from '../../api/PluginCode';
import type { Filter, Id } from '../../api/Store';
import type { JsonObject } from '../../manifest/json';
import { isPermitted } from '../../manifest/permission';
import { commentModelOf } from '../../resources/definition/mentions';
import type { ResolvedResource } from '../../resources/definition/ResolvedResource';
import { readableModel } from '../fieldRules';
import { recordsOf } from '../ModelRecords';
import { unlessAway } from '../sources/unlessAway';
import type { StoreContext } from '../StoreContext';
import type { Draft } from './StoredNotification';

const IDS_AT_ONCE = 500;

/** A notification with what its reader may now read of its subject. */
export interface Readable<Item> {
  notification: Item;
  records: JsonObject[];
  resource?: ResolvedResource;
  comment?: JsonObject;
}

export async function mayUsePlugin(
  { plugins }: BackendApp,
  { plugin, user }: StoreContext,
): Promise<boolean> {
  const known = plugins[plugin.id];
  const { endpoints = {} } = (await known?.loadClient?.()) ?? known ?? {};
  return Object.values(endpoints).some(({ permission }) => isPermitted(permission, (user as Caller).role));
}

/** A model's resources each have their own `auth`, and one that admits the user is enough. */
async function accessTo(
  { plugins }: BackendApp,
  context: StoreContext,
  { model, field, comment }: Draft,
): Promise<{ resource?: ResolvedResource } | undefined> {
  const { plugin, user } = context;
  const { role } = user as Caller;
  if (model === undefined) return {};
  if (!plugin.models[model] || !isPermitted(plugins[plugin.id]?.listeners[model], role)) return undefined;
  if (field && !readableModel(context, model).fields.includes(field)) return undefined;
  const { resources = {} } = (await plugin.loadResources?.()) ?? {};
  const ofModel = Object.values(resources).filter((resource) => resource.model === model);
  const resource = ofModel.find(
    ({ permission, commentPermission }) => isPermitted(permission, role) && (!comment || commentPermission),
  );
  return resource || (ofModel.length === 0 && !comment) ? { resource } : undefined;
}

async function recordsWith(
  context: StoreContext,
  model: string,
  ids: Id[],
): Promise<Map<string, JsonObject>> {
  const records = recordsOf(context, model);
  const found = new Map<string, JsonObject>();
  const stored = context.plugin.models[model]?.hasNumericId ? ids.map(Number) : ids.map(String);
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const where = { id: { in: stored.slice(start, start + IDS_AT_ONCE) } } as Filter<JsonObject>;
    for (const record of (await unlessAway(records.find({ where, limit: IDS_AT_ONCE }))) ?? [])
      found.set(String(record.id), record);
  }
  return found;
}

/** Those of one plugin's notifications that the context's user may see, with a query for each model. */
export async function readableAmong<Item extends Draft>(
  app: BackendApp,
  context: StoreContext,
  notifications: Item[],
): Promise<Readable<Item>[]> {
  if (!(await mayUsePlugin(app, context))) return [];
  const admitted: Omit<Readable<Item>, 'records'>[] = [];
  const wanted = new Map<string, Set<Id>>();
  const want = (model: string, id: Id): unknown =>
    wanted.set(model, (wanted.get(model) ?? new Set()).add(id));
  for (const notification of notifications) {
    const access = await accessTo(app, context, notification);
    if (!access) continue;
    admitted.push({ ...access, notification });
    const { model = '', ids, comment } = notification;
    for (const id of ids) want(model, id);
    if (comment) want(commentModelOf(model), comment);
  }
  const found = new Map<string, Map<string, JsonObject>>();
  for (const [model, ids] of wanted) found.set(model, await recordsWith(context, model, [...ids]));

  return admitted.flatMap((entry) => {
    const { model = '', ids, comment: commentId } = entry.notification;
    const records = ids.map((id) => found.get(model)?.get(String(id))).filter((record) => !!record);
    const comment = commentId ? found.get(commentModelOf(model))?.get(commentId) : undefined;
    return (model && records.length === 0) || (commentId && !comment) ? [] : { ...entry, records, comment };
  });
}
