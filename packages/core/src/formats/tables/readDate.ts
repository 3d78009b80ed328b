import { foldText } from '../../api/foldText';
import { calendarNames } from './calendarNames';
import { plainText } from './plainText';
import type { DateOrder } from './TableError';

export interface DateCell {
  /** The day as YYYY-MM-DD, under each order that it can be read in. 2024-01-31 is the same under all. */
  readings: Partial<Record<DateOrder, string>>;
  /** On a 24-hour clock, with any seconds and zone that were written. */
  time?: string;
  hasShortYear: boolean;
  /** It was a spreadsheet's count of days. */
  isSerial?: boolean;
}

const LONGEST = 60;
/** Two-digit years run from here for a century. */
export const FIRST_SHORT_YEAR = 1950;

const timeAtEnd =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(:[0-5]\d(?:[.,]\d+)?)? ?([ap]\.? ?m\.?|[صم])? ?(?:(z|utc|gmt)|(?:utc|gmt)?([-+]\d\d)(?::?(\d\d))?)?$/i;

const padded = (value: number | string): string => String(value).padStart(2, '0');

function dayOf(year = '', month: number | string = '', day = ''): string | undefined {
  if (!/^(\d\d|[12]\d{3}|9999)$/.test(year) || day.length > 2) return undefined;
  const fullYear =
    year.length === 4 ? Number(year) : FIRST_SHORT_YEAR + ((Number(year) + 2000 - FIRST_SHORT_YEAR) % 100);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists ? `${fullYear}-${padded(month)}-${padded(day)}` : undefined;
}

function timeOf([, hours, minutes, seconds = '', half, utc, offset, offsetMinutes = '00']: string[]):
  | string
  | undefined {
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (/^[pم]/i.test(half) ? 12 : 0) : Number(hours);
  const zone = offset ? `${offset}:${offsetMinutes}` : utc ? 'Z' : '';
  return `${padded(hour)}:${minutes}${seconds.replace(',', '.')}${zone}`;
}

type Day = Omit<DateCell, 'time'>;

const certain = (day: string | undefined, hasShortYear = false): Day => ({
  readings: { dmy: day, mdy: day, ymd: day },
  hasShortYear,
});

function inFigures(text: string): Day | undefined {
  const [, first = '', mark, second = '', third = ''] =
    /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?$/.exec(text) ?? [];
  if (!mark) return undefined;
  if (first.length === 4) return certain(dayOf(first, second, third));
  const hasShortYear = third.length === 2;
  // 1.2.10 is a version.
  if (hasShortYear && mark === '.' && (first + second).length < 4) return undefined;
  const ymd = hasShortYear && mark === '-' ? dayOf(first, second, third) : undefined;
  return {
    readings: { dmy: dayOf(third, second, first), mdy: dayOf(third, first, second), ymd },
    hasShortYear,
  };
}

function inWords(text: string): Day | undefined {
  const figures = text.match(/\d+/g) ?? [];
  const [first = '', second = ''] = figures;
  if (figures.length !== 2 || Math.max(first.length, second.length) < 2) return undefined;
  const { months, weekdays } = calendarNames();
  const words = (foldText(text).match(/\p{L}+/gu) ?? []).filter(
    (word) => !/^(st|nd|rd|th|er|of|del?|г)$/.test(word),
  );
  const named = words.length > 1 && weekdays.has(words[0] ?? '') ? words.slice(1) : words;
  const month = months.get(named.join(''));
  if (!month) return undefined;
  return first.length === 4
    ? certain(dayOf(first, month, second))
    : certain(dayOf(second, month, first), second.length === 2);
}

/** A whole date, in figures or with its month in words, and perhaps a time. No time zone ever moves it. */
export function readDate(text: string): DateCell | undefined {
  if (text.length > LONGEST) return undefined;
  const plain = plainText(text).replace(/^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]/, '$1-$2-$3');
  const clock = plain.includes(':') ? timeAtEnd.exec(plain) : null;
  const time = clock ? timeOf(clock) : undefined;
  if (clock && !time) return undefined;
  const written = plain.slice(0, clock?.index).trim();
  const day = inFigures(written) ?? (/\p{L}/u.test(written) ? inWords(written) : undefined);
  return day && Object.values(day.readings).some(Boolean) ? { ...day, time } : undefined;
}

const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
/** The last day of 2099. */
const LAST_SERIAL = 73_050;

/** For a column that is known to hold dates, where 20240131 and the serial number 45322 are dates too. */
export function readDateOrDigits(text: string): DateCell | undefined {
  if (!/^[1-9]\d{4}([.,]\d+)?$/.test(text))
    return readDate(text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  const days = Number(text.replace(',', '.'));
  const instant = new Date(SERIAL_EPOCH + Math.round(days * 86_400) * 1000).toISOString();
  return days > LAST_SERIAL
    ? undefined
    : { ...certain(instant.slice(0, 10)), time: instant.slice(11, 19), isSerial: true };
}
