import { idsIn } from '../links';
import { modelOf, type StoreContext, type Write } from '../StoreContext';

/** Only notes who was put in which field. The call's end folds them, so that a bulk write does no more for each record. */
export function noteAssignments(context: StoreContext, model: string, write: Write): void {
  const { operation, before, after } = write;
  if (operation === 'restore') return;
  for (const field of modelOf(context, model).assigneeFields ?? []) {
    const known = [context.user?.id, ...idsIn(before, field)];
    const to = idsIn(after, field).filter((id) => !known.includes(id as string)) as string[];
    const record = { model, id: after?.id as string };
    if (to.length > 0)
      context.changes.notices.push([context, { to, text: 'notifications.assigned', record, field }]);
  }
}
