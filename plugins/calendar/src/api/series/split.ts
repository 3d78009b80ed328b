import { readRule, writeRule, writeUntil } from '../../time/ruleParts';
import { startingAt } from '../../time/timing';
import type { Event } from '../generated';
import { nearestOccurrence } from './expand';
import { ruleStarts } from './ruleStarts';
import { keeping, zoneOf } from './Series';

/** The series before an occurrence, and the series from it on. There is no head if nothing comes before it. */
export function split(event: Event, recurrenceId: string): { head?: Event; tail: Event } {
  const isBefore = (start: string): boolean => Date.parse(start) < Date.parse(recurrenceId);
  if (!isBefore(event.start)) return { tail: event };

  const { between, next, previous, toWall, toMoment } = ruleStarts(event);
  const first = toWall(event.start);
  let lastKept = previous(toWall(recurrenceId)) ?? first;
  if (!isBefore(toMoment(lastKept))) lastKept = previous(lastKept - 1) ?? first;
  const resumes = next(lastKept + 1);

  const parts = readRule(event.rule ?? '');
  const UNTIL = writeUntil(lastKept, event.allDay, zoneOf(event));
  const COUNT = parts.COUNT && String(Number(parts.COUNT) - between(first, lastKept).length);
  const head = {
    ...keeping(event, isBefore),
    rule: event.rule && writeRule({ ...parts, COUNT: undefined, UNTIL }),
  };
  const tail = {
    ...keeping(event, (start) => !isBefore(start)),
    ...startingAt(event, resumes === undefined ? recurrenceId : toMoment(resumes)),
    rule: resumes === undefined ? null : writeRule({ ...parts, COUNT }),
  };
  return nearestOccurrence(head, first) ? { head, tail } : { tail };
}
