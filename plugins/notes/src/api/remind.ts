import type { TaskHandler } from './generated';
import { dueAt, notifyOf } from './reminders';

/** Rings the bell, and so sends mail, with no tab open. The note may have changed or gone since this was enqueued. */
const remind: TaskHandler<{ id: string }> = ({ payload: { id }, user, transaction }) =>
  transaction(async ({ store, notify, now }) => {
    const [note] = await store.note.find({ where: { id, reminder: { null: false }, reminded: false } });
    if (user && note && !note.notified && dueAt(note) <= now.getTime())
      await notifyOf(await store.note.update(id, { notified: true }), user.id, notify);
  });

export default remind;
