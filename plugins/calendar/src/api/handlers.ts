import { ApiError, daysBetween, foldText, invalid, newId, type HandlerContext } from '@dashloom/core/api';
import { periodOf } from '../time/timing';
import { DAY, isDate } from '../time/wallClock';
import { findEvents, getEvent, recordsOf, saveEvent, type Store } from './calendars';
import type { Api, Event, Handler, Occurrence } from './generated';

const MOST_DAYS = 366;
/** Covers the viewer's zone, and the event's. */
const MARGIN = 2 * DAY;

// In the browser a search loads every plugin's handlers, and must not pay for the recurrence library.
const recurrence = (): Promise<typeof import('./series/recurrence')> => import('./series/recurrence');

function sortKey(event: Event, field: string): string | number {
  const value = event[field as keyof Event];
  if (field === 'start' || field === 'end') return Date.parse(event[field]);
  return typeof value === 'string' ? foldText(value) : Number(value);
}

/** The two calendars are apart in the store, so their events are put in order here. */
async function allEvents(store: Store, search?: string, sort?: string): Promise<Event[]> {
  const keys = [...(sort?.split(',') ?? []), 'start'].map((key) => key.trim());
  const collator = new Intl.Collator('en', { numeric: true });
  function compare(a: Event, b: Event, key: string): number {
    const [first, second] = [a, b].map((event) => sortKey(event, key.replace(/^-/, '')));
    const order =
      typeof first === 'number' && typeof second === 'number'
        ? first - second
        : collator.compare(String(first), String(second));
    return key.startsWith('-') ? -order : order;
  }
  const found = await findEvents(store, { search, sort });
  return found.toSorted((a, b) => keys.reduce((order, key) => order || compare(a, b, key), 0) || 0);
}

export const events: Handler<'events'> = async ({
  store,
  query: { q, sort, offset = 0, limit = Infinity },
}) => {
  const all = await allEvents(store, q, sort);
  return { items: all.slice(offset, offset + limit), total: all.length };
};

export const addEvent: Handler<'addEvent'> = async ({ store, body, prefersMinimal }) => {
  // Checking the body has filled in the defaults.
  const event = (await recurrence()).checked({ ...body.newEvent, id: newId() } as Event);
  const added = await recordsOf(store, event.calendar).insert(event);
  return prefersMinimal ? [added] : allEvents(store);
};

export const updateEvent: Handler<'updateEvent'> = async ({ store, body, prefersMinimal }) => {
  const before = await getEvent(store, body.event.id);
  const saved = await saveEvent(store, before, (await recurrence()).checked({ ...before, ...body.event }));
  return prefersMinimal ? [saved] : allEvents(store);
};

export const removeEvent: Handler<'removeEvent'> = async ({ store, body, prefersMinimal }) => {
  const { id, calendar } = await getEvent(store, body.eventId);
  await recordsOf(store, calendar).remove(id);
  return prefersMinimal ? [] : allEvents(store);
};

export const occurrences: Handler<'occurrences'> = async ({ store, query, timeZone }) => {
  const days = daysBetween(query.from, query.to);
  if (!isDate(query.from))
    throw invalid({ from: { code: 'date', message: 'must be in the years 1000 to 8999' } });
  if (days < 1 || days > MOST_DAYS)
    throw invalid({ to: { code: 'range', message: `must be 1 to ${MOST_DAYS} days after from` } });
  const [from, to] = [Date.parse(query.from), Date.parse(query.to)];
  const where = {
    $and: [
      { $or: [{ spanStart: { lt: to + MARGIN } }, { spanStart: null }] },
      { $or: [{ spanEnd: { gt: from - MARGIN } }, { spanEnd: null }] },
    ],
  };
  const { expand } = await recurrence();
  return (await findEvents(store, { where }, query.calendar))
    .flatMap((event) => expand(event, from, to, timeZone))
    .map((found) => ({ found, ...periodOf(found, timeZone) }))
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .map(({ found }) => found);
};

export const occurrence: Handler<'occurrence'> = async ({ store, query, now }) =>
  (await recurrence()).findOccurrence(await getEvent(store, query.eventId), query.recurrenceId, now);

async function findTarget({
  store,
  body,
  now,
}: HandlerContext<Api, 'removeOccurrence'>): Promise<{ before: Event; shown: Occurrence }> {
  const before = await getEvent(store, body.eventId);
  const shown = (await recurrence()).findOccurrence(before, body.recurrenceId, now);
  if (shown.recurrenceId && !body.recurrenceId && body.scope !== 'all')
    throw invalid({ recurrenceId: { code: 'required', message: 'is required, since the event repeats' } });
  return { before, shown };
}

export const changeOccurrence: Handler<'changeOccurrence'> = async (context) => {
  const { store, body } = context;
  const { before, shown } = await findTarget(context);
  if (body.version !== undefined && body.version !== before.version)
    throw new ApiError(409, 'conflict', 'The event was changed elsewhere since it was read.', {
      current: shown,
    });
  // A series of whole days has followed no clock until now.
  const gainsClock = before.allDay && body.changes.allDay === false && body.scope !== 'one';
  const changes = gainsClock ? { timeZone: context.timeZone, ...body.changes } : body.changes;
  const { after, added } = (await recurrence()).applyChanges(before, shown, body.scope, changes);
  return {
    before,
    after: await saveEvent(store, before, after),
    added: added && (await recordsOf(store, added.calendar).insert({ ...added, id: newId() })),
  };
};

export const removeOccurrence: Handler<'removeOccurrence'> = async (context) => {
  const { store, body } = context;
  const { before, shown } = await findTarget(context);
  const after = (await recurrence()).applyRemoval(before, shown, body.scope);
  if (after) return { before, after: await saveEvent(store, before, after) };
  await recordsOf(store, before.calendar).remove(before.id);
  return { before };
};

export const undoEdit: Handler<'undoEdit'> = async ({ store, body: { before, after, added } }) => {
  if (!after) {
    await recordsOf(store, before.calendar).restore(before.id);
    return;
  }
  const { checked, reverted } = await recurrence();
  const current = await getEvent(store, before.id);
  await saveEvent(store, current, checked(reverted(current, before, after)));
  if (added) await recordsOf(store, added.calendar).remove(added.id, added.version);
};

export const exportEvents: Handler<'exportEvents'> = async ({ store, query, now }) =>
  (await import('../transfer/writeEvents')).writeEvents(
    await findEvents(store, { search: query.q, sort: '$created' }, query.calendar),
    now,
  );
