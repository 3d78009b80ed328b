import { unlessMissing } from '../api/ApiError';
import type { Caller, People } from '../api/contract';
import { startOf } from '../api/foldText';
import type { Id } from '../api/Store';
import type { Call } from '../dispatch/Call';
import { mentionedIds, withNames, type Named } from '../resources/definition/mentions';
import { readableAmong, type Readable } from '../store/notifications/readable';
import { notificationsIn, type StoredNotification } from '../store/notifications/StoredNotification';
import { contextOf } from '../store/readers';
import { textsAt } from '../store/rows';
import type { CoreHandler } from './CoreHandler';
import type { BellItem } from './generated';

const EXCERPT_LENGTH = 300;

/** Narrows them to the plugins that the caller's API token is for. */
const inReach = ({ token }: Caller): { plugin?: { in: string[] } } =>
  token?.plugins ? { plugin: { in: token.plugins } } : {};

const storedFor = async (call: Call, user: Caller, isRead?: boolean): Promise<StoredNotification[]> =>
  notificationsIn(await call.storeContext('core', user)).find({
    where: { isRead, ...inReach(user) },
    sort: '-$created',
  });

const pluginsOf = (stored: StoredNotification[]): string[] => [
  ...new Set(stored.map(({ plugin }) => plugin)),
];

/** Access may have been lost since one was sent, so all are checked again. A user has few enough for that. */
export async function stillReadable(
  call: Call,
  user: Caller,
  stored: StoredNotification[],
): Promise<Readable<StoredNotification>[]> {
  const { app } = call.surroundings;
  const readable = new Map<string, Readable<StoredNotification>>();
  for (const plugin of pluginsOf(stored).filter((id) => app.plugins[id])) {
    // A plugin whose data cannot be opened says so on its own screens, and must not hide the others' news.
    const context = await call.preparedContext(plugin).catch(() => undefined);
    const own = stored.filter((notification) => notification.plugin === plugin);
    for (const entry of context ? await readableAmong(app, contextOf(context, user), own) : [])
      readable.set(entry.notification.id, entry);
  }
  return stored.flatMap(({ id }) => readable.get(id) ?? []);
}

async function excerptOf(people: People, text: string): Promise<string> {
  const mentioned: Named[] = [];
  for (const id of mentionedIds(text)) {
    const person = await unlessMissing(people.get(id));
    if (person) mentioned.push(person);
  }
  return startOf(withNames(text, mentioned), EXCERPT_LENGTH);
}

export async function toItem(people: People, entry: Readable<StoredNotification>): Promise<BellItem> {
  const { notification, records, resource, comment } = entry;
  const { id, at, isRead, plugin, text, values, route, params, field, ids } = notification;
  const by = notification.by === undefined ? undefined : await unlessMissing(people.get(notification.by));
  const count = notification.count - ids.length + records.length;
  const [record] = count === 1 ? records : [];
  return {
    id,
    at,
    isRead,
    plugin,
    text,
    values,
    route,
    params,
    field,
    count,
    by: by && { id: by.id, name: by.name, avatar: by.avatar },
    excerpt: comment ? await excerptOf(people, comment.text as string) : notification.excerpt,
    comment: notification.comment,
    resource: resource?.key,
    recordId: record?.id as Id | undefined,
    title: record && resource && textsAt(record, [resource.titleField]).join(' '),
  };
}

export const notifications: CoreHandler<'notifications'> = async ({ call, user, people, query }) => {
  const { limit = Infinity, offset = 0 } = query;
  const readable = await stillReadable(call, user, await storedFor(call, user));
  const items: BellItem[] = [];
  for (const entry of readable.slice(offset, offset + limit)) items.push(await toItem(people, entry));
  return { items, total: readable.length };
};

export const unreadCount: CoreHandler<'unreadCount'> = async ({ call, user }) => {
  const unread = await storedFor(call, user, false);
  return { count: (await stillReadable(call, user, unread)).length, plugins: pluginsOf(unread) };
};

export const markRead: CoreHandler<'markRead'> = async ({ store, user, body: { ids, isRead = true } }) => {
  const where = { id: ids && { in: ids }, isRead: !isRead, ...inReach(user) };
  for (const { id } of await store.notification.find({ where }))
    await store.notification.update(id, { isRead });
};

export const notificationMail: CoreHandler<'notificationMail'> = async ({ store, user, mailer }) => {
  const account = await unlessMissing(store.account.get(user.id));
  return { isAvailable: mailer.isConfigured && !!account?.email, isOn: !!account?.mailsNotifications };
};

export const setNotificationMail: CoreHandler<'setNotificationMail'> = async ({ store, user, body }) => {
  await store.account.update(user.id, { mailsNotifications: body.isOn });
};
