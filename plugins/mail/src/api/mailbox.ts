import { notFound } from '@dashloom/core/api';
import { revise } from './editions';
import { folderIds } from './folders';
import type { Handler } from './generated';
import { presented, sendingCutoff, storedContent } from './records';
import { allFilters, allFolders, mailsIn } from './views';

export { attachment, saveDraft, suggestions, uploadAttachment } from './drafts';
export { sendMail } from './sendMail';

function assertFolder(id: number): void {
  if (!allFolders[id]) throw notFound('folder', id);
}

export const mails: Handler<'mails'> = async ({ store, query, now }) => {
  const { items, total } = await store.mail.page(query, {
    where: await mailsIn(store, query),
    sort: '-time,-$created',
  });
  return { items: items.map((item) => presented(item, now)), total };
};

export const exportMails: Handler<'exportMails'> = async (context) =>
  (await import('../transfer/writeEml')).writeMails((await mails(context)).items, context.store);

export const mail: Handler<'mail'> = async ({ store, people, query, now }) => {
  const found = presented(await store.mail.get(query.mailId), now);
  const avatar = (await people.withEmail(found.from.email))?.avatar;
  return avatar ? { ...found, from: { ...found.from, avatar } } : found;
};

export const folders: Handler<'folders'> = () => allFolders;

export const filters: Handler<'filters'> = () => allFilters;

export const viewCounts: Handler<'viewCounts'> = async ({ store, now }) => {
  const views = { folder: allFolders, filter: allFilters, label: await store.label.find() };
  const counts: Record<string, number> = {};
  for (const [kind, ofKind] of Object.entries(views)) {
    for (const { handle } of ofKind) {
      const view = `${kind}/${handle}`;
      const only = view === 'folder/drafts' ? undefined : 'unread';
      const where = await mailsIn(store, {
        [`${kind}Handle`]: handle,
        only,
        skipDiscarded: kind !== 'folder',
      });
      counts[view] = await store.mail.count({ where });
    }
  }
  const unsent = { folder: folderIds.drafts, 'delivery.state': { in: ['failed', 'unconfirmed'] } };
  // A question that named the time would be new at every call, and be counted afresh.
  const sending = await store.mail.aggregate({
    where: { folder: folderIds.drafts, 'delivery.state': 'sending' },
    groupBy: 'delivery.startedAt',
  });
  counts.undelivered = sending
    .filter(({ group }) => String(group) < sendingCutoff(now))
    .reduce((sum, { count }) => sum + count, await store.mail.count({ where: unsent }));
  return counts;
};

export const updateMail: Handler<'updateMail'> = async ({ store, body, now }) => {
  const stored = await store.mail.get(body.id);
  const { from, draft, delivery } = stored;
  const edited = { ...stored, ...body, from, draft, delivery };
  const next = { ...edited, ...(await revise(store, stored, edited)) };
  assertFolder(next.folder);
  for (const id of body.labels ?? []) await store.label.get(id);
  return presented(
    await store.mail.replace(body.id, { ...next, ...(await storedContent(store, next)) }),
    now,
  );
};

export const updateMails: Handler<'updateMails'> = async (context) => {
  for (const body of context.body.mails) await updateMail({ ...context, body });
};

export const setFolder: Handler<'setFolder'> = async ({ store, body: { selectedMailIds, folderId } }) => {
  assertFolder(folderId);
  for (const id of selectedMailIds) await store.mail.update(id, { folder: folderId });
};

export const toggleLabel: Handler<'toggleLabel'> = async ({ store, body: { selectedMailIds, labelId } }) => {
  await store.label.get(labelId);
  for (const id of new Set(selectedMailIds)) {
    const held = (await store.mail.get(id)).labels;
    await store.mail.update(id, {
      labels: held.includes(labelId) ? held.filter((other) => other !== labelId) : [...held, labelId],
    });
  }
};

export const deleteMails: Handler<'deleteMails'> = async ({ store, body }) => {
  for (const id of new Set(body.selectedMailIds)) await store.mail.remove(id);
};

export const emptyTrash: Handler<'emptyTrash'> = async ({ store }) => {
  for (const { id } of await store.mail.find({ where: { folder: folderIds.trash } }))
    await store.mail.remove(id);
};
