import { notFound, type Filter, type HandlerContext } from '@dashloom/core/api';
import type { Api, Event } from './generated';

export type Store = HandlerContext<Api, 'events'>['store'];
type Calendar = Event['calendar'];

const calendars: Calendar[] = ['private', 'team'];

export const recordsOf = (store: Store, calendar: Calendar): Store['event'] =>
  calendar === 'team' ? store.teamEvent : store.event;

/** The events of one calendar, or of both. */
export async function findEvents(
  store: Store,
  query: { where?: Filter<Event>; search?: string; sort?: string },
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

/** Writes over an event. It keeps its id when it goes to the other calendar. */
export async function saveEvent(store: Store, before: Event, after: Event): Promise<Event> {
  if (after.calendar === before.calendar) return recordsOf(store, before.calendar).replace(before.id, after);
  await recordsOf(store, before.calendar).remove(before.id, after.version);
  return recordsOf(store, after.calendar).insert(after);
}
