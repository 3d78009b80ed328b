import { lengthOf, type Timing } from '../time/timing';
import { DAY } from '../time/wallClock';
import type { Event } from './generated';

type Dated = Timing & Partial<Pick<Event, 'extraDates' | 'overrides'>>;

type Span = Pick<Event, 'spanStart' | 'spanEnd'>;

/** Stored events are marked by it, so a shorter one needs a migration. */
export const BRIEF = 7 * DAY;

export const isBrief = ({ spanStart, spanEnd }: Partial<Span>): boolean =>
  (spanEnd ?? Infinity) - (spanStart ?? -Infinity) <= BRIEF;

/**
 * The bounds that let the store pass over events far from a range. They are right to within a day, which spares them
 * the zone. `lastStart` is the rule's, and Infinity if it is endless.
 */
export function spanOf(event: Dated, lastStart = Date.parse(event.start)): Span & Pick<Event, 'isBrief'> {
  const { start, extraDates = [], overrides = [] } = event;
  const starts = [
    start,
    ...extraDates,
    ...overrides.map((override) => override.start ?? override.recurrenceId),
  ].map((moment) => Date.parse(moment));
  const movedEnds = overrides.flatMap(({ end }) => (end ? [Date.parse(end)] : []));
  const spanEnd = Math.max(Math.max(lastStart, ...starts) + lengthOf(event), ...movedEnds);
  const span = { spanStart: Math.min(...starts), spanEnd: spanEnd === Infinity ? null : spanEnd };
  return { ...span, isBrief: isBrief(span) };
}
