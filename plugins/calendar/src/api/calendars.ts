import { notFound, type Filter, type HandlerContext } from '@dashloom/core/api';
import type { Api, Event } from './generated';
import { BRIEF } from './spanOf';

export type Store = HandlerContext<Api, 'events'>['store'];
type Calendar = Event['calendar'];

export const calendars: Calendar[] = ['private', 'team'];

export const recordsOf = (store: Store, calendar: Calendar): Store['event'] =>
  calendar === 'team' ? store.teamEvent : store.event;

/** The events of one calendar, or of both. */
export async function findEvents(
  store: Store,
  query: { where?: Filter<Event>; search?: string; sort?: string; limit?: number; offset?: number },
  only?: Calendar,
): Promise<Event[]> {
  const found: Event[][] = [];
  for (const calendar of only ? [only] : calendars)
    found.push((await recordsOf(store, calendar).find(query)).map((event) => ({ ...event, calendar })));
  return found.flat();
}

export async function getEvent(store: Store, id: string): Promise<Event> {
  const [event] = await findEvents(store, { where: { id } });
  if (!event) throw notFound('event', id);
  return event;
}

/**
 * Events that may touch a stretch of time, as two filters. Most are brief, and an index finds those by their start
 * alone, where either bound would leave it half of the calendar to read.
 */
export function spanning(from: number, to: number): Filter<Event>[] {
  const before = to === Infinity ? {} : { lt: to };
  const endsLater = { $or: [{ spanEnd: { gt: from } }, { spanEnd: null }] };
  return [
    { isBrief: true, spanStart: { gt: from - BRIEF, ...before }, ...endsLater },
    { isBrief: false, $and: [{ $or: [{ spanStart: before }, { spanStart: null }] }, endsLater] },
  ];
}
