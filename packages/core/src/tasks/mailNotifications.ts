import { unlessMissing } from '../api/ApiError';
import type { TaskHandler } from '../api/tasks';
import type { Call } from '../dispatch/Call';
import type { Post } from '../dispatch/Host';
import type { Api, BellItem } from '../endpoints/generated';
import { stillReadable, toItem } from '../endpoints/notifications';
import { routeKey } from '../resources/definition/names';
import { notificationsIn } from '../store/notifications/StoredNotification';
import { callerOf } from '../store/readers';

function paragraph(post: Post, language: string, item: BellItem): { title: string; text: string } {
  const { plugin, resource, route, params, recordId, count, excerpt } = item;
  const text = (key: string, values?: object): string => post.text(key, language, { plugin, values });
  const isFolded = count > 1;
  const title = text(isFolded ? 'notifications.assignedMany' : item.text, {
    by: item.by?.name ?? text('notifications.someone'),
    name: item.title || text('notifications.untitled'),
    ...(isFolded && { count }),
    ...item.values,
  });
  const link = route
    ? post.link(plugin, route, params)
    : resource && post.link(plugin, routeKey(resource, isFolded ? 'list' : 'detail'), { id: recordId });
  return { title, text: [title, excerpt, link || post.homeUrl()].filter(Boolean).join('\n') };
}

/** Sends one mail with what has come to a user's bell since the last, and is still unread and theirs to read. */
const mailNotifications: TaskHandler<Api, { userId: string }> = ({ payload: { userId }, transaction }) =>
  transaction(async (context) => {
    const { store, people, mailer } = context;
    const { call } = context as unknown as { call: Call };
    const { post } = call.surroundings;
    const user = await callerOf(await call.storeContext('core'), userId);
    const account = await unlessMissing(store.account.get(userId));
    if (!post || !user || !account?.email) return;
    const notifications = notificationsIn(await call.storeContext('core', user));
    const waiting = await notifications.find({ where: { awaitsMail: true } });
    for (const { id } of waiting) await notifications.update(id, { awaitsMail: false });

    const language = post.language(account.settings.language as string | undefined);
    const unread = account.mailsNotifications ? waiting.filter(({ isRead }) => !isRead) : [];
    const paragraphs = [];
    for (const entry of await stillReadable(call, user, unread))
      paragraphs.push(paragraph(post, language, await toItem(people, entry)));
    const [first, second] = paragraphs;
    if (!first) return;
    const values = { title: post.title, count: paragraphs.length };
    const letter = (part: string): string => post.text(`letters.notifications.${part}`, language, { values });
    mailer.send({
      to: [account.email],
      subject: second ? letter('subject') : first.title,
      text: [...paragraphs.map(({ text }) => text), letter('footer')].join('\n\n'),
    });
  });

export default mailNotifications;
