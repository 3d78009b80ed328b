/** Stands in for a year that is not known. It is a leap year, so that 29 February exists. */
const ANY_YEAR = '2000';

export const hasYear = (birthday: string): boolean => !birthday.startsWith('--');

/** A birthday as YYYY-MM-DD, whether or not it has a year. */
export const asDate = (birthday: string): string => birthday.replace(/^-(?=-)/, ANY_YEAR);

export function isBirthday(text: string): boolean {
  if (!/^(\d{4}|-)-\d\d-\d\d$/.test(text)) return false;
  const date = new Date(asDate(text));
  // Date turns 30 February into a day of March.
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(asDate(text));
}
