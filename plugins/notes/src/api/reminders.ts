import type { HandlerContext, Store } from '@dashloom/core/api';
import type { Api, Handler, Note } from './generated';

/** More would cover the page. The rest show at a later load. */
const MOST_RINGING = 5;

// The schema allows a leap second, which Date cannot read.
export const dueAt = ({ reminder }: Note): number => Date.parse(reminder?.replace(':60', ':59') ?? '') || 0;

export const remindAt = (note: Note, tasks: HandlerContext<Api, 'claimReminders'>['tasks']): Promise<void> =>
  tasks.enqueue('remind', { id: note.id }, { at: new Date(dueAt(note)), key: note.id });

/** Earliest first. The store cannot sort them, since each may be written with an offset of its own. */
async function pending(store: Store<Api['models']>): Promise<Note[]> {
  const found = await store.note.find({ where: { reminder: { null: false }, reminded: false } });
  return found.toSorted((a, b) => dueAt(a) - dueAt(b));
}

export const nextReminder: Handler<'nextReminder'> = async ({ store, now }) => {
  const [next] = await pending(store);
  const ringing = await store.note.find({
    where: { isRinging: true },
    sort: '-reminder',
    limit: MOST_RINGING,
  });
  return {
    ...(next?.reminder && { at: next.reminder, wait: Math.max(0, dueAt(next) - now.getTime()) }),
    ...(ringing.length > 0 && { ringing: ringing.map(({ id, heading }) => ({ id, heading })) }),
  };
};

export const notifyOf = (
  { id, heading }: Note,
  userId: string,
  notify: HandlerContext<Api, 'claimReminders'>['notify'],
): Promise<void> =>
  notify({
    to: userId,
    text: heading ? 'reminder.due' : 'fields.reminder',
    values: { heading },
    record: { model: 'note', id },
    route: 'main',
    params: { id },
  });

/** A request is one transaction, so of two tabs that ask at once, only one gets a note. */
export const claimReminders: Handler<'claimReminders'> = async ({ store, now, user, notify }) => {
  const claimed: Note[] = [];
  for (const note of await pending(store)) {
    if (dueAt(note) > now.getTime()) break;
    claimed.push(await store.note.update(note.id, { reminded: true, isRinging: true }));
    if (!note.notified) await notifyOf(note, user.id, notify);
  }
  return claimed;
};

export const dismissReminder: Handler<'dismissReminder'> = async ({ store, body }) => {
  const [note] = await store.note.find({ where: { id: body.id, isRinging: true } });
  if (note) await store.note.update(note.id, { isRinging: false });
};
