import { pacedMap, type FileData } from '@dashloom/core/api';
import { escapeContentValue, joinContentLines } from '@dashloom/core/transfer';
import type { Event, Occurrence } from '../api/generated';
import { occurrenceOf } from '../api/series/Series';
import { compact } from '../time/ruleParts';
import { DAY, toInstant, toWall } from '../time/wallClock';
import { cssColors, OWN_PRODUCER, OWN_UID } from './fileNames';
import { ruleInFile } from './untilDay';
import { zoneLines } from './zoneLines';

type Line = string | false | null;

/** How far ahead zones are spelled out. Programs that know a zone's name need none of it. */
const ZONES_AHEAD = 20 * 366 * DAY;
/** A file repeats the series' description in each changed occurrence. Beyond this, it is given once. */
const MOST_REPEATED = 2 ** 20;

function timeLine(
  name: string,
  moment: string,
  { allDay, timeZone }: Pick<Event, 'allDay' | 'timeZone'>,
): string {
  const instant = Date.parse(moment);
  if (allDay) return `${name};VALUE=DATE:${compact(instant).slice(0, 8)}`;
  const wall = timeZone ? toWall(instant, timeZone) : instant;
  // The second of an hour that comes twice has no name on the clock.
  return timeZone && toInstant(wall, timeZone) === instant
    ? `${name};TZID=${timeZone}:${compact(wall).slice(0, -1)}`
    : `${name}:${compact(instant)}`;
}

function componentLines(series: Event, shown: Occurrence, stamp: string, own: Line[]): Line[] {
  const { title, desc, location, color, status, start, end } = shown;
  return [
    'BEGIN:VEVENT',
    `UID:${escapeContentValue(series.uid ?? series.id + OWN_UID)}`,
    `DTSTAMP:${stamp}`,
    `SUMMARY:${escapeContentValue(title)}`,
    desc && `DESCRIPTION:${escapeContentValue(desc)}`,
    location && `LOCATION:${escapeContentValue(location)}`,
    color && `COLOR:${cssColors[color]}`,
    `STATUS:${status.toUpperCase()}`,
    timeLine('DTSTART', start, shown),
    timeLine('DTEND', end, shown),
    ...own,
    'END:VEVENT',
  ];
}

function eventLines(event: Event, stamp: string): Line[] {
  const { rule, timeZone, calendar, extraDates, exceptionDates, overrides } = event;
  const ofSeries = [
    rule && `RRULE:${ruleInFile(event)}`,
    ...extraDates.map((start) => timeLine('RDATE', start, event)),
    ...exceptionDates.map((start) => timeLine('EXDATE', start, event)),
    // Occurrences that came without their series share a UID.
    event.uid && `X-DASHLOOM-ID:${escapeContentValue(event.id)}`,
    calendar === 'team' && 'X-DASHLOOM-CALENDAR:team',
    timeZone && !/TZID=.*\//.test(timeLine('', event.start, event)) && `X-DASHLOOM-ZONE:${timeZone}`,
  ];
  const inherited = event.desc.length * overrides.length > MOST_REPEATED ? { ...event, desc: '' } : event;
  return [
    ...componentLines(event, occurrenceOf(event, null), stamp, ofSeries),
    ...overrides.flatMap((override) =>
      componentLines(event, occurrenceOf(inherited, override.recurrenceId, override), stamp, [
        timeLine('RECURRENCE-ID', override.recurrenceId, event),
        inherited !== event && override.desc === undefined && 'X-DASHLOOM-DESCRIPTION:series',
      ]),
    ),
  ];
}

export async function writeEvents(events: Event[], now: Date): Promise<FileData> {
  const earliest = new Map<string, number>();
  for (const { timeZone, start } of events)
    if (timeZone)
      earliest.set(timeZone, Math.min(earliest.get(timeZone) ?? now.getTime(), Date.parse(start)));
  const head = joinContentLines([
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    `PRODID:${OWN_PRODUCER}`,
    ...[...earliest].flatMap(([zone, from]) => zoneLines(zone, from, now.getTime() + ZONES_AHEAD)),
  ]);
  const stamp = compact(now.getTime());
  const written = await pacedMap(events, (event) => joinContentLines(eventLines(event, stamp)));
  const text = head + written.join('') + joinContentLines(['END:VCALENDAR']);
  return {
    name: 'calendar.ics',
    type: 'text/calendar; charset=utf-8',
    bytes: new TextEncoder().encode(text),
  };
}
