import { foldText, invalid, slugOf, type Store } from '@dashloom/core/api';
import type { Api, Handler, Label, LabelDraft } from './generated';

type NotesStore = Store<Api['models']>;

/** Refuses a second label of one name. A handle need not be unique, since an address also holds the id. */
export async function named(store: NotesStore, draft: LabelDraft): Promise<LabelDraft> {
  const name = draft.name.trim();
  const others = (await store.label.find()).filter(({ id }) => id !== draft.id);
  if (others.some((other) => foldText(other.name) === foldText(name)))
    throw invalid({ name: { code: 'labelExists', message: 'is the name of another label' } });
  return { ...draft, name, handle: draft.handle || slugOf(name) || 'label' };
}

/** Gives the ids of the notes that had the label. */
async function takeOffNotes(store: NotesStore, labelId: string): Promise<string[]> {
  const holders = await store.note.find({ where: { labels: { contains: labelId } } });
  for (const note of holders)
    await store.note.update(note.id, { labels: note.labels.filter((id) => id !== labelId) });
  return holders.map(({ id }) => id);
}

export const labels: Handler<'labels'> = ({ store, query }) => store.label.page(query, { sort: '$created' });

export const addLabel: Handler<'addLabel'> = async ({ store, body: { name } }) =>
  store.label.insert(await named(store, { name }));

export const renameLabel: Handler<'renameLabel'> = async ({ store, body }) =>
  store.label.replace(
    body.id,
    await named(store, { ...(await store.label.get(body.id)), handle: '', ...body }),
  );

export const updateLabels: Handler<'updateLabels'> = async ({ store, body }) => {
  const before = await store.label.find();
  // Inserting them afresh keeps the order given, and lets two labels swap names.
  for (const { id } of before) await store.label.remove(id);
  const after: Label[] = [];
  for (const draft of body.labels) after.push(await store.label.insert(await named(store, draft)));
  for (const { id } of before) if (!after.some((kept) => kept.id === id)) await takeOffNotes(store, id);
  return after;
};

export const removeLabel: Handler<'removeLabel'> = async ({ store, body: { labelId } }) => {
  await store.label.remove(labelId);
  return takeOffNotes(store, labelId);
};

export const restoreLabel: Handler<'restoreLabel'> = async ({ store, body: { labelId, noteIds } }) => {
  await named(store, await store.label.restore(labelId));
  for (const note of await store.note.find({ where: { id: { in: noteIds } } }))
    await store.note.update(note.id, { labels: [...new Set([...note.labels, labelId])] });
};
