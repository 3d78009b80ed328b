import { notFound, type Filter } from '@dashloom/core/api';
import { folderIds } from './folders';
import type { Mail, MailsQuery, View } from './generated';
import type { MailStore } from './records';

const viewsOf = (kind: string, icons: Record<string, string>): View[] =>
  Object.entries(icons).map(([handle, icon], id) => ({
    id,
    handle,
    title: handle.charAt(0).toUpperCase() + handle.slice(1),
    translate: `${kind}.${handle}`,
    icon,
  }));

export const allFolders = viewsOf('folder', {
  inbox: 'inbox',
  sent: 'send',
  drafts: 'draft',
  spam: 'report',
  trash: 'delete',
});

/** Each one's handle is the flag that it asks for. */
export const allFilters = viewsOf('filter', { starred: 'star', important: 'flag' });

export const notDiscarded: Filter<Mail> = { folder: { lt: folderIds.spam } };

async function viewRule(
  store: MailStore,
  { labelHandle, filterHandle, folderHandle = 'inbox' }: MailsQuery,
): Promise<Filter<Mail>> {
  if (labelHandle) {
    const [label] = await store.label.find({ where: { handle: labelHandle } });
    if (!label) throw notFound('label', labelHandle);
    return { labels: { contains: label.id } };
  }
  if (filterHandle) {
    if (!allFilters.some(({ handle }) => handle === filterHandle)) throw notFound('filter', filterHandle);
    return { [filterHandle]: true };
  }
  const folder = allFolders.find(({ handle }) => handle === folderHandle);
  if (!folder) throw notFound('folder', folderHandle);
  return { folder: folder.id };
}

/** What a list shows. */
export async function mailsIn(store: MailStore, query: MailsQuery): Promise<Filter<Mail>> {
  const narrowings = { unread: { read: false }, attachments: { hasAttachments: true } };
  return {
    ...(!query.everywhere && (await viewRule(store, query))),
    ...(query.only && narrowings[query.only]),
    $and: query.skipDiscarded ? [notDiscarded] : [],
  };
}
