import type { Theme } from '@mui/material';
import type { Occurrence } from './api/generated';

/** What users choose from. They are tints and marks, never text, so each serves light and dark themes. */
export const eventColors: Record<NonNullable<Occurrence['color']>, string> = {
  blue: '#3b82f6',
  teal: '#14a3a3',
  green: '#3fa34d',
  amber: '#dd9209',
  red: '#e5484d',
  pink: '#e255a1',
  purple: '#9b5de5',
  gray: '#8089a0',
};

export function colorOf(
  { color, calendar }: Pick<Occurrence, 'color' | 'calendar'>,
  { palette }: Theme,
): string {
  return color ? eventColors[color] : (palette.chart[calendar === 'team' ? 1 : 0] ?? palette.primary.main);
}
