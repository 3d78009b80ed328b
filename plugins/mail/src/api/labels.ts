import { foldText, invalid, slugOf } from '@dashloom/core/api';
import type { Handler, Label } from './generated';
import { findMail, type MailStore } from './records';

/** Refuses a second label of one name, and gives the label a handle that no other has. */
async function settled(store: MailStore, { id, title, handle: wanted }: Label): Promise<Label> {
  const others = await store.label.find({ where: { id: { not: id } } });
  if (others.some((other) => foldText(other.title) === foldText(title.trim())))
    throw invalid({ title: { code: 'labelExists', message: 'is the name of another label' } });
  const isFree = wanted && others.every((other) => other.handle !== wanted);
  return store.label.update(id, {
    title: title.trim(),
    handle: isFree ? wanted : `${wanted || 'label'}-${id}`,
  });
}

export const labels: Handler<'labels'> = ({ store, query }) => store.label.page(query);

export async function createLabel(
  store: MailStore,
  now: Date,
  { title, color }: Pick<Label, 'title' | 'color'>,
): Promise<Label> {
  // From the clock, so that it is never the id of a removed label that Undo may bring back.
  const id = Math.max(now.getTime(), ...(await store.label.find()).map((label) => label.id + 1));
  return settled(store, await store.label.insert({ id, title, color, handle: slugOf(title) || undefined }));
}

export const addLabel: Handler<'addLabel'> = ({ store, now, body }) => createLabel(store, now, body);

export const updateLabel: Handler<'updateLabel'> = async ({ store, body: { id, title, color, version } }) =>
  settled(store, await store.label.update(id, { title, color, version }));

export const removeLabel: Handler<'removeLabel'> = async ({ store, body: { labelId } }) => {
  await store.label.remove(labelId);
  const holders = await store.mail.find({ where: { labels: { contains: labelId } } });
  for (const mail of holders)
    await store.mail.update(mail.id, { labels: mail.labels.filter((id) => id !== labelId) });
  return holders.map(({ id }) => id);
};

export const restoreLabel: Handler<'restoreLabel'> = async ({
  store,
  body: { labelId, selectedMailIds },
}) => {
  await settled(store, await store.label.restore(labelId));
  for (const id of selectedMailIds) {
    const mail = await findMail(store, id);
    if (mail) await store.mail.update(id, { labels: [...new Set([...mail.labels, labelId])] });
  }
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
