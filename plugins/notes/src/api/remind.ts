import type { TaskHandler } from './generated';
import { dueAt, notifyOf, remindAt } from './reminders';

/** Rings the bell, and so sends mail, with no tab open. The note may have changed or gone since this was enqueued. */
const remind: TaskHandler<{ id: string }> = ({ payload: { id }, user, transaction }) =>
  user &&
  transaction(async ({ store, notify, tasks, now }) => {
    const [note] = await store.note.find({ where: { id, reminder: { null: false }, reminded: false } });
    if (!note || note.notified) return;
    // An admin can run any task early.
    if (dueAt(note) > now.getTime()) await remindAt(note, tasks);
    else await notifyOf(await store.note.update(id, { notified: true }), user.id, notify);
  });

export default remind;
