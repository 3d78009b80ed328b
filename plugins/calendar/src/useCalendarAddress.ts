import { useAddressParams, useRouteAddress, useToday } from '@dashloom/core';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Occurrence } from './api/generated';
import { rangeOf, views, weekOf, type Range, type View, type Week } from './time/ranges';
import { periodOf } from './time/timing';
import { dateOf, isDate } from './time/wallClock';

type Params = Record<string, string | null | undefined>;

export interface CalendarAddress {
  view: View;
  /** The day in view, as a wall time. */
  day: number;
  week: Week;
  range: Range;
  /** The one calendar that shows, if not both do. */
  calendar: Occurrence['calendar'] | undefined;
  params: URLSearchParams;
  change: ReturnType<typeof useAddressParams>[1];
  /** The same view with a dialog open over it, or with none. */
  addressOf: (eventId?: string, params?: Params) => string;
}

function withParams(path = '/', params: Params): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  return `${path}?${new URLSearchParams(given).toString()}`;
}

/** What the page shows, all of which is kept in its address. */
export function useCalendarAddress(): CalendarAddress {
  const { language } = useTranslation().i18n;
  const routeAddress = useRouteAddress();
  const today = useToday();
  const [params, change] = useAddressParams();
  const view = views.find((name) => name === params.get('view')) ?? 'month';
  const calendar = (['private', 'team'] as const).find((name) => name === params.get('calendar'));
  const date = [params.get('date') ?? ''].find(isDate) ?? today;
  const day = Date.parse(date);
  const week = useMemo(() => weekOf(language), [language]);
  const range = useMemo(() => rangeOf(view, day, week), [view, day, week]);
  const addressOf: CalendarAddress['addressOf'] = (eventId, more) =>
    withParams(routeAddress('main', { eventId }), { view, date, calendar, ...more });
  return { view, day, week, range, calendar, params, change, addressOf };
}

/** The address of an occurrence, for links from outside the calendar. */
export function useOccurrenceAddress(): (occurrence: Occurrence) => string {
  const routeAddress = useRouteAddress();
  return (occurrence) =>
    withParams(routeAddress('main', { eventId: occurrence.id }), {
      date: dateOf(periodOf(occurrence).start),
      occurrence: occurrence.recurrenceId,
    });
}
