import { addDays } from '@dashloom/core/api';
import type { Handler } from '../generated';
import { visitsOf } from './measures';
import { RecentDays } from './RecentDays';
import { dailyTrend, hourlyTrend, yearlySales, yearsUpTo } from './sales';
import { countryVisits, dailyFigure, dayParts, deviceSplit, topCampaigns } from './traffic';

/** In days. */
export const LONGEST_RANGE = 90;

export const analyticsWidgets: Handler<'analyticsWidgets'> = async ({ store, today }) => {
  const [firstYear] = yearsUpTo(today);
  const months = await store.month.find({ where: { month: { gte: `${firstYear - 1}-01` } } });
  const days = await store.day.find({
    where: { date: { gt: addDays(today, -LONGEST_RANGE), lte: today } },
    sort: '-date',
  });
  const recent = new RecentDays(days, today);
  const lastFourWeeks = recent.last(28);

  return {
    date: today,
    lastRecorded: days[0]?.date ?? null,
    sample: days.some(({ sample }) => sample),
    sales: yearlySales(months, recent),
    conversions: dailyFigure(recent, 7, ({ conversions }) => conversions),
    impressions: dailyFigure(recent, 28, ({ impressions }) => impressions),
    visits: dailyFigure(recent, 28, visitsOf),
    dayParts: { today: dayParts(recent.ago(0)), yesterday: dayParts(recent.ago(1)) },
    devices: {
      today: deviceSplit([recent.ago(0)]),
      yesterday: deviceSplit([recent.ago(1)]),
      last7: deviceSplit(recent.last(7)),
      last28: deviceSplit(lastFourWeeks),
      last90: deviceSplit(days),
    },
    trend: { day: hourlyTrend(recent), week: dailyTrend(recent, 7), month: dailyTrend(recent, 30) },
    countries: countryVisits(lastFourWeeks),
    campaigns: topCampaigns(lastFourWeeks),
  };
};
