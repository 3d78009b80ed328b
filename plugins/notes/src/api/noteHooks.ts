import { invalid } from '@dashloom/core/api';
import type { AfterWrite, BeforeWrite, Note } from './generated';
import { headingOf } from './headingOf';
import { remindAt } from './reminders';

/** One instant can be written with many offsets. */
const isSameReminder = (a: Note, b: Note): boolean =>
  a.reminder === b.reminder || Date.parse(a.reminder ?? '') === Date.parse(b.reminder ?? '');

export const beforeWrite: BeforeWrite<'note'> = ({ before, after, now }) => {
  if (!after) return;
  if (new Set(after.checklist.map(({ id }) => id)).size < after.checklist.length)
    throw invalid({ checklist: { code: 'uniqueItems', message: 'has two items with one id' } });
  after.time ??= now.toISOString();
  after.heading = headingOf(after);
  if (before && !isSameReminder(before, after))
    Object.assign(after, { reminded: false, notified: undefined });
  after.isRinging &&= after.reminded;
};

export const afterWrite: AfterWrite<'note'> = async ({ before, after, tasks }) => {
  if (after?.reminder && !after.reminded && !(before && isSameReminder(before, after)))
    await remindAt(after, tasks);
};
