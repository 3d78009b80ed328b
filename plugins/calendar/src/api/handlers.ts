import { ApiError, daysBetween, invalid, newId, type HandlerContext } from '@dashloom/core/api';
import { periodOf } from '../time/timing';
import { DAY, isDate } from '../time/wallClock';
import { findEvents, getEvent, recordsOf, spanning } from './calendars';
import type { Api, Event, Handler, Occurrence } from './generated';
import { allEvents, pageOfEvents } from './listEvents';
import { loadRecurrence } from './loadRecurrence';
import { assertWithinShare } from './teamShare';
import { insertEvent, saveEvent, staysInTeam } from './writing';

const MOST_DAYS = 366;
/** Of each calendar, in one range. */
const MOST_EVENTS = 10_000;
/** Covers the viewer's zone, and the event's. */
const MARGIN = 2 * DAY;

export const events: Handler<'events'> = ({ store, query }) => pageOfEvents(store, query);

export const addEvent: Handler<'addEvent'> = async (context) => {
  const { store, body, prefersMinimal } = context;
  // Checking the body has filled in the defaults.
  const event = (await loadRecurrence()).fitted({ ...body.newEvent, id: newId() } as Event);
  const added = await insertEvent(context, event);
  return prefersMinimal ? [added] : allEvents(store);
};

export const updateEvent: Handler<'updateEvent'> = async (context) => {
  const { store, body, prefersMinimal } = context;
  const before = await getEvent(store, body.event.id);
  const saved = await saveEvent(context, before, (await loadRecurrence()).changeRecord(before, body.event));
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
  const stored: Event[] = [];
  for (const where of spanning(from - MARGIN, to + MARGIN))
    stored.push(
      ...(await findEvents(store, { where, sort: 'spanStart', limit: MOST_EVENTS + 1 }, query.calendar)),
    );
  const ofTeam = stored.filter(({ calendar }) => calendar === 'team').length;
  if (Math.max(ofTeam, stored.length - ofTeam) > MOST_EVENTS)
    throw new ApiError(
      400,
      'tooManyEvents',
      `A calendar has over ${MOST_EVENTS} events on these days. Ask for fewer days.`,
    );
  return (await loadRecurrence())
    .expandAll(stored, { from, to, timeZone })
    .map((found) => ({ found, ...periodOf(found, timeZone) }))
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .map(({ found }) => found);
};

export const occurrence: Handler<'occurrence'> = async ({ store, user, query, now }) => {
  const event = await getEvent(store, query.eventId);
  const found = (await loadRecurrence()).findOccurrence(event, query.recurrenceId, now);
  return { ...found, staysInTeam: staysInTeam(event, user) };
};

async function findTarget({
  store,
  body,
  now,
}: HandlerContext<Api, 'removeOccurrence'>): Promise<{ before: Event; shown: Occurrence }> {
  const before = await getEvent(store, body.eventId);
  const shown = (await loadRecurrence()).findOccurrence(before, body.recurrenceId, now);
  if (shown.recurrenceId && !body.recurrenceId && body.scope !== 'all')
    throw invalid({ recurrenceId: { code: 'required', message: 'is required, since the event repeats' } });
  return { before, shown };
}

export const changeOccurrence: Handler<'changeOccurrence'> = async (context) => {
  const { body } = context;
  const { before, shown } = await findTarget(context);
  if (body.version !== undefined && body.version !== before.version)
    throw new ApiError(409, 'conflict', 'The event was changed elsewhere since it was read.', {
      current: shown,
    });
  // A series of whole days has followed no clock until now.
  const gainsClock = before.allDay && body.changes.allDay === false && body.scope !== 'one';
  const changes = gainsClock ? { timeZone: context.timeZone, ...body.changes } : body.changes;
  const { after, added } = (await loadRecurrence()).applyChanges(
    before,
    shown,
    body.scope,
    changes,
    body.keepDays,
  );
  return {
    before,
    after: await saveEvent(context, before, after),
    added: added && (await insertEvent(context, { ...added, id: newId() }, before)),
  };
};

export const removeOccurrence: Handler<'removeOccurrence'> = async (context) => {
  const { store, body } = context;
  const { before, shown } = await findTarget(context);
  const after = (await loadRecurrence()).applyRemoval(before, shown, body.scope);
  if (after) return { before, after: await saveEvent(context, before, after) };
  await recordsOf(store, before.calendar).remove(before.id);
  return { before };
};

export const undoEdit: Handler<'undoEdit'> = async (context) => {
  const { store } = context;
  const { before, after, added } = context.body;
  if (!after) {
    const restored = await recordsOf(store, before.calendar).restore(before.id);
    if (restored.createdBy) await assertWithinShare(context, restored);
    return;
  }
  const { checked, reverted } = await loadRecurrence();
  const current = await getEvent(store, before.id);
  await saveEvent(context, current, checked(reverted(current, before, after)));
  if (added) await recordsOf(store, added.calendar).remove(added.id, added.version);
};

export const exportEvents: Handler<'exportEvents'> = async ({ store, query, now }) =>
  (await import('../transfer/writeEvents')).writeEvents(
    await findEvents(store, { search: query.q, sort: '$created' }, query.calendar),
    now,
  );
