// A wall time is what a clock shows, counted in milliseconds as if that clock were in UTC. Every day of it has 24
// hours, so stepping and laying out need no care for clock changes.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const clocks = new Map<string, Intl.DateTimeFormat>();

function clockOf(timeZone: string): Intl.DateTimeFormat {
  // Intl ignores the case of a zone's name, so callers could otherwise fill the map with spellings of one.
  const key = timeZone.toLowerCase();
  const clock = clocks.get(key) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(key, clock);
  return clock;
}

function offsetAt(instant: number, timeZone: string): number {
  if (timeZone === 'UTC') return 0;
  const [, sign = '+', hours = 0, minutes = 0, seconds = 0] =
    /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(clockOf(timeZone).format(instant)) ?? [];
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000);
}

export function isTimeZone(name: string): boolean {
  try {
    return !!clockOf(name);
  } catch {
    return false;
  }
}

const reportedZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
export const deviceZone = reportedZone && isTimeZone(reportedZone) ? reportedZone : 'UTC';

export const toWall = (instant: number, timeZone: string): number => instant + offsetAt(instant, timeZone);

/** As RFC 5545 reads times: one that comes twice is the first, and one that is skipped has the offset before the gap. */
export function toInstant(wall: number, timeZone: string): number {
  const before = wall - offsetAt(wall - DAY, timeZone);
  const after = wall - offsetAt(wall + DAY, timeZone);
  if (before === after || toWall(before, timeZone) === wall) return before;
  return toWall(after, timeZone) === wall ? after : before;
}

export const startOfDay = (wall: number): number => Math.floor(wall / DAY) * DAY;
export const dateOf = (wall: number): string => new Date(wall).toISOString().slice(0, 10);
export const timeOf = (wall: number): string => new Date(wall).toISOString().slice(11, 16);

/** Whether the text is a real day, in a year far enough from 0 and 9999 to step from. */
export function isDate(text: string): boolean {
  return (
    /^[1-8]\d{3}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    dateOf(Date.parse(text)) === text
  );
}

/** The first day of the month that lies some months from a wall time's. */
export function startOfMonth(wall: number, monthsOn = 0): number {
  const date = new Date(wall);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsOn);
}
