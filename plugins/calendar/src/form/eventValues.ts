import { invalid, type FieldError } from '@dashloom/core/api';
import type { Occurrence, OccurrenceChanges } from '../api/generated';
import { isMoment, lastDayOf, periodOf, timingOf, wallOf, type Period } from '../time/timing';
import { DAY, dateOf, deviceZone, isDate, startOfDay, timeOf } from '../time/wallClock';
import { fromRule, noRepeat, toRule, type RepeatValues } from './repeatValues';

type Details = Pick<Occurrence, 'title' | 'desc' | 'location' | 'color' | 'status' | 'calendar'>;

/** Days and times on the clock of `timeZone`. An all-day event ends on its last day, as people say it. */
export interface WhenValues {
  allDay: boolean;
  startDate: string;
  startTime: string;
  endDate: string;
  endTime: string;
  timeZone: string;
}

/** An occurrence as the form's controls hold it. */
export type EventValues = Pick<Occurrence, 'id' | 'version'> & Details & WhenValues & RepeatValues;

const MOST_COUNT = 5000;
const MOST_INTERVAL = 999;
const detailFields = ['title', 'desc', 'location', 'color', 'status', 'calendar'] as const;
const whenFields = ['allDay', 'startDate', 'startTime', 'endDate', 'endTime', 'timeZone'];
const repeatFields = Object.keys(noRepeat);

/** The fields that one occurrence of a series cannot change by itself. */
export const seriesFields = [...repeatFields, 'calendar', 'timeZone'] as (keyof EventValues)[];

const detailsOf = (from: Partial<Details>): Partial<Details> =>
  Object.fromEntries(detailFields.filter((field) => field in from).map((field) => [field, from[field]]));

export function whenValues(period: Period, timeZone: string): WhenValues {
  const { allDay, start, end } = period;
  return {
    allDay,
    timeZone,
    startDate: dateOf(start),
    endDate: dateOf(allDay ? lastDayOf(period) : end),
    startTime: allDay ? '09:00' : timeOf(start),
    endTime: allDay ? '10:00' : timeOf(end),
  };
}

/** A series keeps to its own zone. A single event shows in the user's, as it does in the grid. */
const zoneOf = ({ recurrenceId, allDay, timeZone }: Occurrence): string =>
  recurrenceId && !allDay ? (timeZone ?? 'UTC') : deviceZone;

/** The day that its series gives an occurrence, wherever it has been moved to. */
export function ruleDayOf(occurrence: Occurrence): number {
  const start = occurrence.recurrenceId ?? occurrence.start;
  return startOfDay(wallOf(start, isMoment(start, true), zoneOf(occurrence)));
}

export function toValues(occurrence: Occurrence): EventValues {
  const { id, version, allDay, rule } = occurrence;
  const timeZone = zoneOf(occurrence);
  return {
    id,
    version,
    ...(detailsOf(occurrence) as Details),
    ...whenValues(periodOf(occurrence, timeZone), timeZone),
    ...fromRule(rule, { day: ruleDayOf(occurrence), allDay, timeZone }),
  };
}

/** A date or time that is not filled in gives NaN. */
export function periodIn({ allDay, startDate, startTime, endDate, endTime }: WhenValues): Period {
  const at = (date: string, time: string): number =>
    isDate(date) ? Date.parse(`${date}T${allDay ? '00:00' : time}Z`) : NaN;
  return { allDay, start: at(startDate, startTime), end: at(endDate, endTime) + (allDay ? DAY : 0) };
}

function faultsIn(values: EventValues): Record<string, FieldError> {
  const { allDay, frequency, ends, until, startDate, endDate } = values;
  const { start, end } = periodIn(values);
  const faults: Record<string, FieldError> = {};
  const check = (isRight: boolean, field: string, code: string, limit?: number): void => {
    if (!isRight) faults[field] ??= { code, message: 'is not valid', limit };
  };
  function checkNumber(field: 'interval' | 'count', most: number): void {
    check(Number.isInteger(values[field]), field, 'integer');
    check(values[field] >= 1, field, 'minimum', 1);
    check(values[field] <= most, field, 'maximum', most);
  }
  check(/\S/.test(values.title), 'title', 'required');
  for (const field of ['startDate', 'endDate'] as const) check(isDate(values[field]), field, 'date');
  for (const field of ['startTime', 'endTime'] as const) check(allDay || !!values[field], field, 'required');
  check(!(end - start < (allDay ? DAY : 0)), startDate === endDate ? 'endTime' : 'endDate', 'beforeStart');
  if (frequency === 'none' || frequency === 'custom') return faults;
  checkNumber('interval', MOST_INTERVAL);
  if (ends === 'count') checkNumber('count', MOST_COUNT);
  if (ends === 'until') {
    check(isDate(until ?? ''), 'until', 'date');
    check(!isDate(startDate) || (until ?? '') >= startDate, 'until', 'beforeStart');
  }
  return faults;
}

/** What the `changed` values mean for the occurrence `before`, or for a new event. Throws the faults of any field. */
export function toChanges(
  changed: Partial<EventValues>,
  before: Occurrence | undefined,
  firstDay: number,
): OccurrenceChanges {
  const values = { ...(before && toValues(before)), ...changed } as EventValues;
  const faults = faultsIn(values);
  if (Object.keys(faults).length > 0) throw invalid(faults);

  const { allDay, timeZone, frequency } = values;
  const changes: OccurrenceChanges = detailsOf(changed);
  const hasNewRule = repeatFields.some((field) => field in changed) && frequency !== 'custom';
  if (whenFields.some((field) => field in changed))
    Object.assign(changes, timingOf(periodIn(values), timeZone));
  if (hasNewRule) {
    const day = before && !changed.startDate ? ruleDayOf(before) : Date.parse(values.startDate);
    changes.rule = frequency === 'none' ? null : toRule(values, { day, allDay, timeZone }, firstDay);
  }
  const takesZone = before?.recurrenceId ? 'timeZone' in changed : hasNewRule || 'start' in changes;
  return takesZone ? { ...changes, timeZone } : changes;
}
