import type { View } from '../time/ranges';
import type { Period } from '../time/timing';
import { DAY, HOUR, MINUTE, startOfDay } from '../time/wallClock';

export const SLOT_MINUTES = 30;
const SLOT = SLOT_MINUTES * MINUTE;

/** Where a new event starts out on a day. */
export const firstPeriod = (day: number, allDay: boolean): Period =>
  allDay ? { allDay, start: day, end: day + DAY } : { allDay, start: day + 9 * HOUR, end: day + 10 * HOUR };

export interface Arrow {
  /** Steps towards later days, and towards the bottom. */
  across: number;
  down: number;
  /** It moves the end alone. */
  resizes: boolean;
}

export function arrowOf(
  { key, shiftKey }: { key: string; shiftKey: boolean },
  isRtl: boolean,
): Arrow | undefined {
  const right = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
  const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
  return right || down ? { across: isRtl ? -right : right, down, resizes: shiftKey } : undefined;
}

/** The period after an arrow key. A move steps over the weekdays that are `hidden`. */
export function nudged(
  period: Period,
  { across, down, resizes }: Arrow,
  view: View,
  hidden: number[],
): Period {
  const { allDay, start, end } = period;
  const row = view === 'month' ? 7 * DAY : allDay ? 0 : SLOT;
  let by = across * DAY + down * row;
  if (resizes) return end + by > start ? { allDay, start, end: end + by } : period;
  while (by !== 0 && hidden.includes(new Date(start + by).getUTCDay())) by += Math.sign(by) * DAY;
  return { allDay, start: start + by, end: end + by };
}

/** The period after a drop at `start`. Crossing between the all-day row and the hours changes its kind. */
export function dropped(period: Period, start: number, place: 'month' | 'allDayRow' | 'hours'): Period {
  const length = period.end - period.start;
  if (place === 'hours' && period.allDay) return { allDay: false, start, end: start + HOUR };
  if (place === 'allDayRow' && length < DAY) return firstPeriod(startOfDay(start), true);
  return { allDay: period.allDay, start, end: start + length };
}
