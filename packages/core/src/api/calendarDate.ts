import { BoundedCache } from './BoundedCache';

export const DAY = 86_400_000;

/** Making one takes far longer than using it, and every call needs one. */
const formats = new BoundedCache<Intl.DateTimeFormat>(100);

const formatIn = (timeZone: string): Intl.DateTimeFormat =>
  formats.obtain(
    timeZone,
    () => new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
  );

/** The date, as YYYY-MM-DD, that a time zone has at an instant. The device's zone by default. */
export function dateIn(instant: Date, timeZone?: string): string {
  if (timeZone === undefined)
    return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const parts = formatIn(timeZone).formatToParts(instant);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}

/** Moves a YYYY-MM-DD date, back if `days` is negative. It reckons in UTC, where every day has 24 hours. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** Whole days from one YYYY-MM-DD date to another, negative if `to` is the earlier. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY);
}
