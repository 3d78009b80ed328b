import { invalid } from '@dashloom/core/api';
import { readRule } from '../../time/ruleParts';
import { isMoment, lengthOf, type Timing } from '../../time/timing';
import { DAY, isTimeZone } from '../../time/wallClock';
import type { Event } from '../generated';
import { spanOf } from '../spanOf';
import { ruleStarts } from './ruleStarts';
import { repeats } from './Series';

const MOST_COUNT = 5000;
const LONGEST_OCCURRENCE = 366 * DAY;
const RULE_PART =
  /^(FREQ=(HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY)|(COUNT|INTERVAL)=[1-9]\d*|UNTIL=\d{8}(T\d{6}Z?)?|WKST=[A-Z]{2}|BY(SECOND|MINUTE)=\d+|BYDAY=[-+\dA-Z,]+|BY(HOUR|MONTHDAY|YEARDAY|WEEKNO|MONTH|SETPOS)=[-+\d,]+)$/;

function refuse(field: string, code: string, message: string, limit?: number): never {
  throw invalid({ [field]: { code, message, limit } });
}

function checkMoment(field: string, text: string | undefined, allDay: boolean): void {
  if (text && isMoment(text, allDay)) return;
  if (allDay) refuse(field, 'date', 'must be a date, as YYYY-MM-DD, since the event is all day');
  refuse(field, 'date-time', 'must be an ISO instant, such as 2026-01-05T09:00:00Z');
}

export function checkTiming({ allDay = false, start, end }: Partial<Timing>, path = ''): void {
  checkMoment(`${path}start`, start, allDay);
  checkMoment(`${path}end`, end, allDay);
  // A timed event may mark a moment, and so have no length.
  if (lengthOf({ start, end } as Timing) < (allDay ? DAY : 0))
    refuse(`${path}end`, 'beforeStart', 'must be after the start');
}

/** The wall time of the rule's last start. */
function checkRule(event: Event, rule: string): number {
  if (!rule.split(';').every((part) => RULE_PART.test(part)) || !readRule(rule).FREQ)
    refuse(
      'rule',
      'rule',
      'must be an RFC 5545 rule, such as FREQ=WEEKLY;BYDAY=MO, that repeats hourly at most',
    );
  if (Number(readRule(rule).COUNT) > MOST_COUNT)
    refuse('rule', 'maximum', `may count ${MOST_COUNT} occurrences at most`, MOST_COUNT);
  let last: number;
  let hasStart: boolean;
  try {
    const starts = ruleStarts(event);
    last = starts.last();
    hasStart = starts.next(starts.toWall(event.start)) !== undefined;
  } catch (error) {
    refuse('rule', 'rule', `cannot be followed: ${(error as Error).message}`);
  }
  if (!hasStart) refuse('rule', 'beforeStart', 'ends before the event starts');
  return last;
}

/** The event with its span, unless it has a fault. One that could not be expanded would break a shared calendar. */
export function checked(event: Event): Event {
  const { allDay, rule, timeZone, overrides } = event;
  checkTiming(event);
  if (timeZone !== null && !isTimeZone(timeZone))
    refuse('timeZone', 'timeZone', 'must be a time zone, such as Europe/Istanbul');
  if (repeats(event) && lengthOf(event) > LONGEST_OCCURRENCE)
    refuse('end', 'tooLong', 'must be within a year of the start, since the event repeats');
  for (const list of ['extraDates', 'exceptionDates'] as const)
    event[list].forEach((date, index) => checkMoment(`${list}.${index}`, date, allDay));
  overrides.forEach((override, index) => {
    checkMoment(`overrides.${index}.recurrenceId`, override.recurrenceId, allDay);
    if ((override.start ?? override.end ?? override.allDay) !== undefined)
      checkTiming({ allDay, ...override }, `overrides.${index}.`);
  });
  return { ...event, ...spanOf(event, rule === null ? undefined : checkRule(event, rule)) };
}
