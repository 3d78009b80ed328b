import { addDays } from '@dashloom/core/api';
import type { ChartData, WeeklyCharts } from '../generated';

export const mondayOf = (date: string): string => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

export const daysFrom = (first: string, length: number): string[] =>
  Array.from({ length }, (_, index) => addDays(first, index));

export function byWeek(today: string, chartOf: (dates: string[]) => ChartData): WeeklyCharts {
  const ago = (weeks: number): ChartData => chartOf(daysFrom(addDays(mondayOf(today), -7 * weeks), 7));
  return { TW: ago(0), LW: ago(1), '2W': ago(2) };
}
