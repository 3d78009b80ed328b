import { daysBetween, seededRandom } from '@dashloom/core/api';
import { sum } from '../../sum';
import type { DayDraft } from '../generated';

// The sample site is a shop for outdoor gear, which is busiest in early summer and before the new year.
const byMonth = [0.86, 0.82, 0.91, 0.98, 1.08, 1.12, 1.03, 0.97, 1.01, 1.06, 1.24, 1.3];
const fromSunday = [0.92, 1.06, 1.1, 1.07, 1.03, 0.96, 0.84];
const byHour = [18, 12, 9, 8, 9, 14, 24, 40, 56, 68, 76, 80, 84, 79, 74, 71, 73, 80, 90, 98, 94, 76, 52, 31];
const YEARLY_GROWTH = 1.19;

const countryShares = {
  US: 0.24,
  DE: 0.125,
  GB: 0.1,
  TR: 0.085,
  IN: 0.066,
  BR: 0.055,
  JP: 0.046,
  CA: 0.04,
  AU: 0.034,
  SA: 0.028,
  MX: 0.02,
  ZA: 0.016,
  ID: 0.014,
  NG: 0.009,
  AR: 0.008,
};

/** `share` is of the day's visits, and `pull` is how much better than the site as a whole it converts. */
const campaigns = [
  { title: 'Weekend trail guide', share: 0.118, pull: 0.82 },
  { title: 'Free returns for members', share: 0.094, pull: 1.46 },
  { title: 'New ultralight tents', share: 0.071, pull: 1.12 },
  { title: 'Find your boot size', share: 0.052, pull: 1.71 },
  { title: 'Repair, don’t replace', share: 0.037, pull: 0.58 },
  { title: 'Gift cards', share: 0.021, pull: 1.29 },
];

/** Nudges a value by up to `spread` of itself, in the same way whenever the seed is the same. */
function varying(seed: string): (value: number, spread: number) => number {
  const random = seededRandom(seed);
  return (value, spread) => value * (1 + (random() * 2 - 1) * spread);
}

/** Whole numbers in about these proportions that add up to exactly the total. */
function apportion(total: number, weights: number[]): number[] {
  const whole = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const part = Math.round((total * sum([weighed])) / whole) - given;
    given += part;
    return part;
  });
}

/** A day's headline figures, which is all that the months of long ago need. */
export function sampleTotals(
  date: string,
  today: string,
): Record<'visits' | 'conversions' | 'sales', number> {
  const vary = varying(`totals ${date}`);
  const day = new Date(date);
  const growth = YEARLY_GROWTH ** (daysBetween(today, date) / 365);
  const rhythm = (byMonth[day.getUTCMonth()] ?? 1) * (fromSunday[day.getUTCDay()] ?? 1);
  const visits = Math.round(vary(8400 * growth * rhythm, 0.08));
  const conversions = Math.round(vary(visits * 0.029, 0.1));
  const basket = varying(`basket ${date.slice(0, 7)}`)(54, 0.05);
  return { visits, conversions, sales: Math.round(vary(conversions * basket, 0.06)) };
}

export function sampleDay(date: string, today: string): DayDraft {
  const { visits, conversions, sales } = sampleTotals(date, today);
  const vary = varying(`details ${date}`);
  const split = (total: number, weights: number[], spread: number): number[] =>
    apportion(
      Math.round(total),
      weights.map((weight) => vary(weight, spread)),
    );
  const [desktop = 0, mobile = 0, tablet = 0] = split(visits, [39, 53, 8], 0.12);
  const hourlySales = split(sales, byHour, 0.2);

  return {
    date,
    impressions: Math.round(vary(visits * 11.5, 0.09)),
    conversions,
    visits: { desktop, mobile, tablet },
    hours: split(visits * 0.82, byHour, 0.14).map((visitors, hour) => ({
      visitors,
      pageViews: Math.round(vary(visitors * 2.9, 0.15)),
      sales: hourlySales[hour] ?? 0,
    })),
    countries: Object.fromEntries(
      Object.entries(countryShares).map(([code, share]) => [code, Math.round(vary(visits * share, 0.1))]),
    ),
    campaigns: campaigns.map(({ title, share, pull }) => ({
      title,
      clicks: Math.round(vary(visits * share, 0.2)),
      conversions: Math.round(vary(conversions * share * pull, 0.2)),
    })),
  };
}
