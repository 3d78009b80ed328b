import { invalid, newId, notFound, type Filter, type SeedContext } from '@dashloom/core/api';
import type { Api, Handler, Note, NoteDraft } from './generated';
import { headingOf } from './headingOf';

const views = {
  active: { archive: false },
  // An archived note still reminds, so it shows here too.
  reminders: { reminder: { null: false } },
  archive: { archive: true },
} satisfies Record<string, Filter<Note>>;

const withLabel = (id: string): Filter<Note> => ({ archive: false, labels: { contains: id } });

/** A note as it is stored. A label that was deleted meanwhile is dropped, since refusing would lose the text. */
export async function settled(
  { store, now }: SeedContext<Api>,
  draft: NoteDraft,
  before?: Note,
): Promise<NoteDraft> {
  const { checklist = [], labels = [], reminder } = draft;
  if (new Set(checklist.map(({ id }) => id)).size < checklist.length)
    throw invalid({ checklist: { code: 'uniqueItems', message: 'has two items with one id' } });
  const known = new Set((await store.label.find()).map(({ id }) => id));
  return {
    ...draft,
    time: draft.time ?? now.toISOString(),
    labels: labels.filter((id) => known.has(id)),
    heading: headingOf(draft),
    reminded: !!before?.reminded && Date.parse(before.reminder ?? '') === Date.parse(reminder ?? ''),
  };
}

export const notes: Handler<'notes'> = async ({ store, query }) => {
  const { view, labelId } = query;
  const labelled = labelId ? withLabel((await store.label.get(labelId)).id) : {};
  return store.note.page(query, {
    where: { ...labelled, ...(view && views[view]) },
    sort: view === 'reminders' ? 'reminded,reminder' : '-$created',
  });
};

export const exportNotes: Handler<'exportNotes'> = async (context) =>
  (await import('../transfer/writeNotes')).writeNotes((await notes(context)).items, context.store);

export const note: Handler<'note'> = ({ store, query }) => store.note.get(query.noteId);

export const counts: Handler<'counts'> = async ({ store }) => {
  const sizes: Record<'views' | 'labels', Record<string, number>> = { views: {}, labels: {} };
  for (const [view, where] of Object.entries(views)) sizes.views[view] = await store.note.count({ where });
  for (const { id } of await store.label.find())
    sizes.labels[id] = await store.note.count({ where: withLabel(id) });
  return sizes;
};

export const createNote: Handler<'createNote'> = async (context) =>
  context.store.note.insert(await settled(context, { ...context.body.note, id: newId() }));

export const updateNote: Handler<'updateNote'> = async (context) => {
  const { store, body } = context;
  const before = await store.note.get(body.note.id);
  return store.note.replace(before.id, await settled(context, body.note, before));
};

export const patchNote: Handler<'patchNote'> = async (context) => {
  const { store, body } = context;
  const before = await store.note.get(body.id);
  const isEdit = ['title', 'description', 'checklist', 'image'].some((field) => field in body);
  const merged = { ...before, ...(isEdit && { time: null }), ...body };
  return store.note.replace(before.id, await settled(context, merged, before));
};

export const checkItem: Handler<'checkItem'> = async ({ store, now, body: { noteId, itemId, checked } }) => {
  const { checklist } = await store.note.get(noteId);
  if (!checklist.some(({ id }) => id === itemId)) throw notFound('item', itemId);
  await store.note.update(noteId, {
    time: now.toISOString(),
    checklist: checklist.map((item) => (item.id === itemId ? { ...item, checked } : item)),
  });
};

export const removeNote: Handler<'removeNote'> = async ({ store, body, prefersMinimal }) => {
  await store.note.remove(body.noteId);
  return prefersMinimal ? [] : store.note.find({ sort: '-$created' });
};

export const restoreNote: Handler<'restoreNote'> = ({ store, body }) => store.note.restore(body.noteId);
