import { useFormats, useToday } from '@dashloom/core';
import { daysBetween } from '@dashloom/core/api';
import { useTranslation } from 'react-i18next';

/** The date of an instant on this device, as YYYY-MM-DD. */
export function dayOf(time: string): string {
  const instant = new Date(time);
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** "clock" is the time of day, "day" heads a day's messages, and "brief" is whichever a list has room for. */
export function useTimes(): Record<'clock' | 'day' | 'brief', (time: string) => string> {
  const { language } = useTranslation().i18n;
  const formats = useFormats();
  const today = useToday();
  const age = (time: string): number => daysBetween(dayOf(time), today);
  const clock = (time: string): string => formats.date(time, { timeStyle: 'short' });

  function named(time: string, options: Intl.DateTimeFormatOptions): string {
    if (age(time) === 0 || age(time) === 1)
      return formats.relativeDays(-age(time)).replace(/^./u, (first) => first.toLocaleUpperCase(language));
    const isThisYear = dayOf(time).slice(0, 4) === today.slice(0, 4);
    return formats.date(time, { ...options, day: 'numeric', year: isThisYear ? undefined : 'numeric' });
  }

  return {
    clock,
    day: (time) => named(time, { weekday: 'long', month: 'long' }),
    brief: (time) => (age(time) === 0 ? clock(time) : named(time, { month: 'short' })),
  };
}
