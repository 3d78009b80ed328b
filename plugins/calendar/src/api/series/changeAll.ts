import { readRule, writeRule, writeUntil } from '../../time/ruleParts';
import { momentAt, startingAt, wallOf } from '../../time/timing';
import type { Event, Occurrence, OccurrenceChanges } from '../generated';
import { checked } from './checked';
import { isRuleStart } from './expand';
import { ruleStarts } from './ruleStarts';
import { isSame, keeping, zoneOf, type Override } from './Series';
import { shiftRule } from './shiftRule';

type Repeated = Occurrence & { recurrenceId: string };

/** Gives the series the occurrence's new time. Its listed dates and overrides go along. */
function retimed(event: Event, shown: Repeated, wanted: Occurrence): Event {
  const { allDay, start, end, timeZone } = wanted;
  const zone = zoneOf(wanted);
  const { toWall, last } = ruleStarts(event);
  const from = toWall(shown.recurrenceId);
  // An occurrence that had been moved takes the others along by as much as it moves now.
  const isAlike = allDay === shown.allDay && allDay === event.allDay;
  const to = wallOf(start, allDay, zone) + (isAlike ? from - toWall(shown.start) : 0);
  const keepsRule = wanted.rule === event.rule;
  const { parts, move } = shiftRule(readRule((keepsRule && event.rule) || ''), from, to);
  const moved = (moment: string): string => momentAt(move(toWall(moment)), allDay, zone);
  const UNTIL = parts.UNTIL && writeUntil(move(last()), allDay, zone);
  return {
    ...event,
    ...startingAt(wanted, moved(event.start)),
    timeZone,
    rule: keepsRule ? event.rule && writeRule({ ...parts, UNTIL }) : event.rule,
    extraDates: event.extraDates.map(moved),
    exceptionDates: event.exceptionDates.map(moved),
    overrides: event.overrides.map((override) => ({
      ...(override.start && { allDay: event.allDay }),
      ...override,
      ...(override.start && isSame(override.recurrenceId, shown.recurrenceId) && { allDay, start, end }),
      recurrenceId: moved(override.recurrenceId),
    })),
  };
}

/** The series under another rule, from its first day that fits, without the exceptions to days that it no longer has. */
function reruled(event: Event, rule: string): Event {
  const { next, toWall, toMoment } = ruleStarts(checked({ ...event, rule }), { includeDtstart: false });
  const first = toWall(event.start);
  const series = { ...event, ...startingAt(event, toMoment(next(first) ?? first)), rule };
  const starts = ruleStarts(series);
  return keeping(
    series,
    (start) => event.extraDates.some((date) => isSame(date, start)) || isRuleStart(series, start, starts),
  );
}

/** Applies to a whole series the changes made to one of its occurrences. */
export function changeAll(event: Event, shown: Repeated, changes: OccurrenceChanges): Event {
  const wanted = { ...shown, ...changes };
  const { allDay, start, end, timeZone, rule, ...details } = changes;
  if (rule === null && event.rule !== null) {
    const { recurrenceId: _dropped, ...single } = wanted;
    return { ...keeping(event, () => false), ...single };
  }
  const isRetimed = [allDay, start, end, timeZone].some((value) => value !== undefined);
  let series = isRetimed ? retimed(event, shown, wanted) : event;
  if (rule && rule !== event.rule) series = reruled(series, rule);
  const overrides = series.overrides
    .map(
      (override) =>
        Object.fromEntries(Object.entries(override).filter(([field]) => !(field in details))) as Override,
    )
    .filter((override) => Object.keys(override).length > 1);
  return { ...series, ...details, overrides };
}
