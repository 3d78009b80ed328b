import type { Event, Occurrence } from '../generated';
import { startingAt } from '../../time/timing';

export type Override = Event['overrides'][number];

export type Repeated = Occurrence & { recurrenceId: string };

export const repeats = ({ rule, extraDates }: Event): boolean => rule !== null || extraDates.length > 0;

export const zoneOf = ({ allDay, timeZone }: Pick<Event, 'allDay' | 'timeZone'>): string =>
  (!allDay && timeZone) || 'UTC';

/** One instant can be spelled in many ways. */
export const isSame = (a: string, b: string): boolean => Date.parse(a) === Date.parse(b);

export const overrideAt = ({ overrides }: Event, recurrenceId: string): Override | undefined =>
  overrides.find((override) => isSame(override.recurrenceId, recurrenceId));

/** The occurrence that the series starts at `recurrenceId`, or with null the event itself. */
export function occurrenceOf(event: Event, recurrenceId: string | null, override?: Override): Occurrence {
  const {
    uid: _uid,
    extraDates: _extra,
    exceptionDates: _exceptions,
    overrides: _overrides,
    ...rest
  } = event;
  const {
    spanStart: _spanStart,
    spanEnd: _spanEnd,
    isBrief: _isBrief,
    createdBy: _createdBy,
    size: _size,
    ...shared
  } = rest;
  return { ...shared, ...(recurrenceId && startingAt(event, recurrenceId)), ...override, recurrenceId };
}

/** The series with only those of its listed dates and overrides whose start passes the test. */
export const keeping = (event: Event, test: (start: string) => boolean): Event => ({
  ...event,
  extraDates: event.extraDates.filter(test),
  exceptionDates: event.exceptionDates.filter(test),
  overrides: event.overrides.filter(({ recurrenceId }) => test(recurrenceId)),
});
