import { startOf } from '../../api/foldText';
import type { BackendApp } from '../../api/PluginCode';
import type { Id } from '../../api/Store';
import { mapValues } from '../../manifest/json';
import { callerOf, contextOf } from '../readers';
import { isPrivate } from '../rules';
import { liveRows } from '../scope';
import { tableOf, type Changes, type StoreContext } from '../StoreContext';
import { readableAmong } from './readable';
import { notificationsIn, type Draft } from './StoredNotification';

/** For each user. The oldest go first, and those that were read before those that were not. */
const MOST_KEPT = 200;
/** One person's unread assignments to a field stay apart up to this many. */
const MOST_UNFOLDED = 3;
const MOST_IDS = 50;
const LONGEST_TEXT = 300;

type Sent = Changes['notices'][number];

const shortened = (text: string): string =>
  text.length > LONGEST_TEXT ? `${startOf(text, LONGEST_TEXT)}…` : text;

function toDraft([{ plugin, user, now }, notice]: Sent, readerId: string): Draft {
  const { text, values, excerpt, record, route, params, topic, field, comment } = notice;
  const by = user?.id === readerId ? undefined : user?.id;
  return {
    plugin: plugin.id,
    at: now.toISOString(),
    by,
    isRead: false,
    text,
    values: values && mapValues(values, (value) => (typeof value === 'string' ? shortened(value) : value)),
    excerpt: excerpt && shortened(excerpt),
    model: record?.model,
    ids: record ? [record.id] : [],
    count: 1,
    route,
    params,
    topic: field ? JSON.stringify([record?.model, field, by]) : topic,
    field,
    comment,
  };
}

/** One for each topic, in the order of sending. That of assignments gathers all of their records. */
function byTopic(drafts: Draft[]): Draft[] {
  const latest = new Map<unknown, Draft>();
  for (const draft of drafts) {
    const key = draft.topic ?? draft;
    const earlier = latest.get(key);
    if (earlier && draft.field) earlier.ids.push(...draft.ids);
    else latest.set(key, draft);
  }
  return [...latest.values()];
}

async function storeAssignments(core: StoreContext, draft: Draft, ids: Id[]): Promise<void> {
  const notifications = notificationsIn(core);
  const { plugin, topic } = draft;
  const earlier = await notifications.find({ where: { plugin, topic, isRead: false } });
  const distinct = new Set([...ids, ...earlier.flatMap((other) => other.ids)]);
  // The same bulk edit, made again after its Undo, is about the same records, listed or not.
  const others = earlier.filter((other) => other.ids.some((id) => !ids.includes(id)));
  const count = others.reduce((sum, other) => sum + other.count - other.ids.length, distinct.size);
  const isFolded = count > MOST_UNFOLDED;
  for (const other of earlier) {
    if (isFolded || other.ids.some((id) => ids.includes(id))) await erase(core, other.id);
  }
  if (isFolded) await notifications.insert({ ...draft, ids: [...distinct].slice(0, MOST_IDS), count });
  else for (const id of ids) await notifications.insert({ ...draft, ids: [id] });
}

async function storeOne(core: StoreContext, draft: Draft): Promise<void> {
  const notifications = notificationsIn(core);
  const { plugin, topic } = draft;
  const replaced = topic ? await notifications.find({ where: { plugin, topic, isRead: false } }) : [];
  for (const { id } of replaced) await erase(core, id);
  await notifications.insert(draft);
}

/** For good, since a removed one would take up room for a day. */
const erase = (core: StoreContext, id: string): Promise<void> =>
  core.transaction.delete(tableOf(core, 'notification'), core.user?.id ?? '', id);

async function trim(core: StoreContext): Promise<void> {
  const table = tableOf(core, 'notification');
  const where = liveRows(core.user?.id ?? '');
  const limit = (await core.transaction.count(table, where)) - MOST_KEPT;
  if (limit <= 0) return;
  const order = [
    { field: 'isRead', descending: true },
    { field: '$created', descending: false },
  ];
  for (const { id } of await core.transaction.select(table, { where, order, limit })) await erase(core, id);
}

async function deliverTo(app: BackendApp, readerId: string, sent: Sent[]): Promise<void> {
  const [[context]] = sent as [Sent];
  const reader = await callerOf(context, readerId);
  if (!reader) return;
  const awaitsMail =
    !!(await context.transaction.get('core/account', '', readerId))?.data.mailsNotifications || undefined;
  const drafts = byTopic(sent.map((one) => ({ ...toDraft(one, readerId), awaitsMail })));
  const readable = await readableAmong(app, contextOf(context, reader), drafts);
  const core = contextOf((await context.open('core')) as StoreContext, reader);
  for (const { notification, records } of readable.slice(-MOST_KEPT)) {
    const ids = [...new Set(records.map(({ id }) => id as Id))];
    await (notification.field ? storeAssignments(core, notification, ids) : storeOne(core, notification));
  }
  await trim(core);
  if (awaitsMail && readable.length > 0)
    context.changes.tasks.push({
      task: { plugin: 'core', kind: 'task', name: 'mailNotifications', payload: { userId: readerId } },
      key: readerId,
    });
}

/** Stores what a call has sent, as its last step, so that each reader's access is judged by what the call leaves. */
export async function deliver(app: BackendApp, notices: Sent[]): Promise<void> {
  const batches = new Map<string, { readerId: string; sent: Sent[] }>();
  for (const sent of notices) {
    const [context, { to, text, record, field, comment }] = sent;
    if (!text) throw new Error('notify needs a "text": the key of one of the plugin\'s texts.');
    if (record && !Object.hasOwn(context.plugin.models, record.model))
      throw new Error(`notify was given a record of "${record.model}", which is not a model of the plugin.`);
    // Each user has ids of their own, so the reader's record of this id would be another.
    if (record && (field ?? comment) && isPrivate(context, record.model)) continue;
    for (const readerId of new Set([to].flat())) {
      const key = `${context.plugin.id}/${readerId}`;
      if (!batches.has(key)) batches.set(key, { readerId, sent: [] });
      batches.get(key)?.sent.push(sent);
    }
  }
  for (const { readerId, sent } of batches.values()) await deliverTo(app, readerId, sent);
}
