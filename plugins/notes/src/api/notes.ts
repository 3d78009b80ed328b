import { newId, notFound, type Filter, type Store } from '@dashloom/core/api';
import type { Api, ExportNotesQuery, Handler, Note, NotesInput, NotesInputPatch } from './generated';

type NotesStore = Store<Api['models']>;

const views = {
  active: { archive: false },
  // An archived note still reminds, so it shows here too.
  reminders: { reminder: { null: false } },
  archive: { archive: true },
} satisfies Record<string, Filter<Note>>;

const withLabel = (id: string): Filter<Note> => ({ archive: false, labels: { contains: id } });

async function notesIn(
  store: NotesStore,
  { view, labelId }: ExportNotesQuery,
): Promise<{ where: Filter<Note>; sort: string }> {
  const labelled = labelId ? withLabel((await store.label.get(labelId)).id) : {};
  return {
    where: { ...labelled, ...(view && views[view]) },
    sort: view === 'reminders' ? 'reminded,reminder' : '-$created',
  };
}

/** What a request may set. A label that was deleted meanwhile is dropped, since refusing would lose the text. */
async function accepted<Given extends Partial<NotesInput>>(store: NotesStore, given: Given): Promise<Given> {
  const { reminded: _reminded, notified: _notified, isRinging: _isRinging, ...fields } = given;
  if (!given.labels) return fields as Given;
  const known = new Set((await store.label.find()).map(({ id }) => id));
  return { ...fields, labels: given.labels.filter((id) => known.has(id)) } as Given;
}

/** An edit of the content empties the time, which the model's hook then sets. */
function acceptedPatch(store: NotesStore, patch: NotesInputPatch): Promise<NotesInputPatch> {
  const isEdit = ['title', 'description', 'checklist', 'image'].some((field) => field in patch);
  return accepted(store, { ...(isEdit && { time: null }), ...patch });
}

export const notesList: Handler<'notesList'> = async ({ store, query, builtIn }) => {
  const { where, sort } = await notesIn(store, query);
  return builtIn({ where, query: { ...query, sort: query.sort ? `${query.sort},${sort}` : sort } });
};

export const exportNotes: Handler<'exportNotes'> = async ({ store, query }) => {
  const { items } = await store.note.page(query, await notesIn(store, query));
  return (await import('../transfer/writeNotes')).writeNotes(items, store);
};

export const image: Handler<'image'> = ({ store, query }) => store.blobs.get(query.id);

export const note: Handler<'note'> = ({ store, query }) => store.note.get(query.noteId);

export const counts: Handler<'counts'> = async ({ store }) => {
  const sizes: Record<'views' | 'labels', Record<string, number>> = { views: {}, labels: {} };
  for (const [view, where] of Object.entries(views)) sizes.views[view] = await store.note.count({ where });
  for (const { id } of await store.label.find())
    sizes.labels[id] = await store.note.count({ where: withLabel(id) });
  return sizes;
};

export const createNote: Handler<'createNote'> = async ({ store, body }) =>
  store.note.insert({ ...(await accepted(store, body.note)), id: newId() });

export const updateNote: Handler<'updateNote'> = async ({ store, body }) => {
  const { id, reminded, notified, isRinging } = await store.note.get(body.note.id);
  return store.note.replace(id, { ...(await accepted(store, body.note)), reminded, notified, isRinging });
};

export const notesUpdate: Handler<'notesUpdate'> = async ({ store, body, builtIn }) =>
  builtIn({ body: await acceptedPatch(store, body) });

export const notesUpdateMany: Handler<'notesUpdateMany'> = async ({ store, body, builtIn }) =>
  builtIn({ body: { notes: await Promise.all(body.notes.map((patch) => acceptedPatch(store, patch))) } });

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
