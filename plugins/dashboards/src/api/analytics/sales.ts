import { sum } from '../../sum';
import type { Month, SalesTrend, SalesYear } from '../generated';
import { changeOf, monthOf, salesOf } from './measures';
import type { RecentDays } from './RecentDays';

/** This year and the two before it, oldest first. */
export function yearsUpTo(today: string): [number, number, number] {
  const year = Number(today.slice(0, 4));
  return [year - 2, year - 1, year];
}

export function yearlySales(months: Month[], recent: RecentDays): SalesYear[] {
  const thisMonth = monthOf(recent.today);
  const whole = new Map(
    months.filter(({ month }) => month < thisMonth).map(({ month, sales }) => [month, sales]),
  );
  // The running month's record may hold days that have not yet begun in the caller's time zone.
  const daysSoFar = recent.last(Number(recent.today.slice(8)));
  const soFar = daysSoFar.length > 0 ? sum(daysSoFar.map(salesOf)) : null;

  return yearsUpTo(recent.today).map((year) => {
    const points = Array.from({ length: 12 }, (_month, index) => String(index + 1).padStart(2, '0'))
      .filter((month) => `${year}-${month}` <= thisMonth)
      .map((month) => ({
        isRunning: `${year}-${month}` === thisMonth,
        value: whole.get(`${year}-${month}`) ?? null,
        previous: whole.get(`${year - 1}-${month}`) ?? null,
      }));
    const values = points.map(({ isRunning, value }) => (isRunning ? soFar : value));
    return { year, total: sum(values), change: changeOf(points), months: values };
  });
}

const trendOf = (points: SalesTrend['points']): SalesTrend => ({
  total: sum(points.map(({ value }) => value)),
  change: changeOf(points),
  points,
});

export function hourlyTrend(recent: RecentDays): SalesTrend {
  return trendOf(
    Array.from({ length: 24 }, (_point, hour) => ({
      date: recent.today,
      hour,
      value: recent.ago(0)?.hours[hour]?.sales ?? null,
      previous: recent.ago(1)?.hours[hour]?.sales ?? null,
    })),
  );
}

export function dailyTrend(recent: RecentDays, length: number): SalesTrend {
  return trendOf(recent.compare(length, salesOf));
}
