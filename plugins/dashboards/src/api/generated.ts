// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

/**
 * Against the period before: 0.026 is 2.6% more. Null where there is nothing to compare with.
 */
export type Change = number | null;

/**
 * Its change compares whole months with the same months of the year before.
 */
export interface SalesYear {
  year: number;
  total: number;
  change: Change;
  /**
   * From January to the current month. Null where nothing was recorded.
   */
  months: (number | null)[];
}

export interface DailyFigure {
  total: number;
  change: Change;
  days: {
    date: string;
    value: number;
  }[];
}

/**
 * Each runs from one hour of the day to another.
 */
export type DayParts = {
  from: number;
  to: number;
  visitors: number;
  pageViews: number;
}[];

export interface DeviceSplit {
  desktop: number;
  mobile: number;
  tablet: number;
}

export interface SalesTrend {
  total: number;
  change: Change;
  /**
   * Each has its counterpart in the period before. Null where nothing was recorded.
   */
  points: {
    date: string;
    hour?: number;
    value: number | null;
    previous: number | null;
  }[];
}

export interface CountryVisits {
  code: string;
  visits: number;
  share: number;
}

export interface CampaignResult {
  title: string;
  clicks: number;
  conversion: number;
}

export interface Analytics {
  /**
   * The caller's today, on which every period ends.
   */
  date: string;
  /**
   * The latest of the last 90 days that has figures.
   */
  lastRecorded: string | null;
  /**
   * The last three years, oldest first.
   */
  sales: SalesYear[];
  conversions: DailyFigure;
  impressions: DailyFigure;
  visits: DailyFigure;
  dayParts: {
    today: DayParts;
    yesterday: DayParts;
  };
  devices: {
    today: DeviceSplit;
    yesterday: DeviceSplit;
    last7: DeviceSplit;
    last28: DeviceSplit;
    last90: DeviceSplit;
  };
  trend: {
    day: SalesTrend;
    week: SalesTrend;
    month: SalesTrend;
  };
  /**
   * Over the last 28 days, most visits first.
   */
  countries: CountryVisits[];
  /**
   * The most clicked over the last 28 days.
   */
  campaigns: CampaignResult[];
}

export interface RecordDaysBody {
  /**
   * @maxItems 366
   */
  days: DayDraft[];
}

/**
 * What a site recorded on one day.
 */
export interface Day {
  id: string;
  date: string;
  impressions: number;
  conversions: number;
  /**
   * By the kind of device.
   */
  visits: {
    desktop: number;
    mobile: number;
    tablet: number;
  };
  /**
   * From midnight on. A day that is not over has fewer than 24.
   *
   * @maxItems 24
   */
  hours: {
    visitors: number;
    pageViews: number;
    sales: number;
  }[];
  /**
   * Visits, by ISO 3166 code such as "TR".
   */
  countries: {
    [k: string]: number;
  };
  /**
   * @maxItems 100
   */
  campaigns: {
    title: string;
    clicks: number;
    conversions: number;
  }[];
  version: number;
}

export type DayDraft = Pick<Day, 'date' | 'impressions' | 'conversions' | 'visits' | 'hours'> & Partial<Day>;

export type DayPatch = Pick<Day, 'id'> & Partial<Day>;

/**
 * The sum of a month's days, so that three years of sales take 36 records to read.
 */
export interface Month {
  id: string;
  month: string;
  sales: number;
  version: number;
}

export type MonthDraft = Pick<Month, 'month' | 'sales'> & Partial<Month>;

export type MonthPatch = Pick<Month, 'id'> & Partial<Month>;

export interface Options {
  /**
   * The ISO 4217 code of the currency that sales are recorded in.
   */
  currency: string;
}

export interface Api {
  endpoints: {
    analyticsWidgets: { query: undefined; body: undefined; reply: Analytics };
    recordDays: { query: undefined; body: RecordDaysBody; reply: void };
  };
  models: {
    day: { record: Day; draft: DayDraft };
    month: { record: Month; draft: MonthDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
