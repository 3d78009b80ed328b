import { unlessMissing } from '../api/ApiError';
import type { Caller } from '../api/contract';
import { LIST_LIMIT } from '../api/listLimit';
import { reaches } from '../api/reaches';
import type { Id } from '../api/Store';
import type { AccountEvent } from '../accounts/noteEvent';
import type { Call } from '../dispatch/Call';
import { isPermitted } from '../manifest/permission';
import { all, type Row } from '../store/Driver';
import { entries, readableEntry, type StoredEntry } from '../store/history';
import { textsAt } from '../store/rows';
import { mayReach } from '../store/scope';
import { unlessAway } from '../store/sources/unlessAway';
import { HISTORY, tableOf, type StoreContext } from '../store/StoreContext';
import type { CoreHandler } from './CoreHandler';
import type { Activity } from './generated';

/** Only what the record's own history would tell this user. */
async function contentOf(context: StoreContext, entry: Row): Promise<Partial<Activity>> {
  const { model, record, title } = entry.data as unknown as StoredEntry;
  const { resources = {} } = (await context.plugin.loadResources?.()) ?? {};
  const ofModel = Object.values(resources).filter((resource) => resource.model === model);
  const open = ofModel.find(
    ({ hasHistory, permission }) => hasHistory && isPermitted(permission, (context.user as Caller).role),
  );
  const [, owner, id] = JSON.parse(record) as [string, string, string];
  if (title !== undefined) {
    // It is gone for good, so no rule about records can be asked.
    const isOpen = open && !open.hidesRecords;
    return { resource: ofModel[0]?.key, isRemoved: true, ...(isOpen && { recordId: id, title }) };
  }
  const row = open && (await unlessAway(context.transaction.get(tableOf(context, model), owner, id)));
  if (!row || !(await mayReach(context, model, row))) return { resource: ofModel[0]?.key };
  const { changes, via } = readableEntry(context, entry);
  return {
    resource: open.key,
    recordId: row.data.id as Id,
    isRemoved: row.removedAt !== undefined,
    title: textsAt(row.data, [open.titleField]).join(' '),
    changes,
    via,
  };
}

async function toActivity(context: StoreContext, row: Row): Promise<Activity> {
  const { at, by, action, title, changes, address, token } = row.data as unknown as AccountEvent;
  const person = by === null ? undefined : await unlessMissing(context.people.get(by));
  const { id: plugin } = context.plugin;
  return {
    id: row.id,
    at,
    by: by === null ? null : { id: by, name: person?.name ?? '', avatar: person?.avatar },
    action,
    plugin,
    token,
    changes: {},
    ...(plugin === 'core' ? { title, changes, address } : await contentOf(context, row)),
  };
}

async function contextsFor(call: Call, user: Caller, kind: string | undefined): Promise<StoreContext[]> {
  const contexts: StoreContext[] = [];
  for (const id of Object.keys(call.surroundings.app.plugins)) {
    const isWanted = reaches(user, id) && kind !== (id === 'core' ? 'records' : 'accounts');
    if (isWanted && (await call.hasBeenUsed(id))) contexts.push(await call.storeContext(id, user));
  }
  for (const { plugin } of contexts) call.reachSourcesOf(plugin);
  return contexts;
}

export const activityLog: CoreHandler<'activityLog'> = async ({ call, user, query }) => {
  const { kind, q, until, limit = Infinity, offset = 0 } = query;
  const ids = q?.trim() ? (await call.people.list({ search: q })).map(({ id }) => id) : undefined;
  const where = entries(
    ids ? { op: 'in', field: 'by', values: ids } : all(),
    until ? { op: 'lt', field: '$created', value: Date.parse(until) * 1000 } : all(),
  );
  const contexts = await contextsFor(call, user, kind);
  let total = 0;
  for (const context of contexts) total += await context.transaction.count(tableOf(context, HISTORY), where);
  // Each plugin has a table of its own, so a page needs all that come before it in each.
  total = Math.min(total, LIST_LIMIT);
  const depth = Math.min(offset + limit, total);
  const found: { context: StoreContext; row: Row }[] = [];
  for (const context of contexts) {
    const order = [{ field: '$created', descending: true }];
    const rows = await context.transaction.select(tableOf(context, HISTORY), { where, order, limit: depth });
    for (const row of rows) found.push({ context, row });
  }
  const items: Activity[] = [];
  for (const { context, row } of found.toSorted((a, b) => b.row.created - a.row.created).slice(offset, depth))
    items.push(await toActivity(context, row));
  return { items, total };
};
