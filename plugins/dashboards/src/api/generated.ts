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
   * Some of the last 90 days are sample data.
   */
  sample: boolean;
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

export type BudgetType = 'wireframing' | 'design' | 'coding' | 'marketing' | 'extra';

export type WeatherIcon = 'sunny' | 'partlyCloudy' | 'cloudy' | 'rainy' | 'stormy' | 'snowy' | 'foggy';

/**
 * Where the wind comes from.
 */
export type WindDirection = 'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW';

export interface Counter {
  count: number;
  extra: number;
}

export interface Appointment {
  date: string;
  /**
   * HH:MM.
   */
  time: string;
  title: string;
  location?: string;
}

export interface TeamMember {
  name: string;
  position?: string;
  office?: string;
  email?: string;
  phone?: string;
}

/**
 * What a project's widgets are made from.
 */
export interface Feeds {
  /**
   * @maxItems 2000
   */
  dueTasks?: {
    date: string;
    count: number;
    completed: number;
  }[];
  overdueTasks?: Counter;
  openIssues?: Counter;
  proposals?: Counter;
  /**
   * @maxItems 2000
   */
  issues?: {
    date: string;
    opened: number;
    closed: number;
  }[];
  /**
   * @maxItems 2000
   */
  taskDistribution?: {
    date: string;
    label: string;
    count: number;
  }[];
  /**
   * @maxItems 2000
   */
  schedule?: Appointment[];
  /**
   * @maxItems 2000
   */
  budget?: {
    type: BudgetType;
    total: number;
    spent: number;
  }[];
  /**
   * @maxItems 2000
   */
  spent?: {
    date: string;
    type: BudgetType;
    amount: number;
  }[];
  /**
   * @maxItems 500
   */
  team?: TeamMember[];
  weather?: {
    location: string;
    /**
     * @maxItems 31
     */
    days: {
      date: string;
      icon: WeatherIcon;
      celsius: number;
      windKmh: number;
      windDirection: WindDirection;
      rainProbability: number;
    }[];
  };
}

export interface ChartData {
  labels: string[];
  datasets: {
    label: string;
    data: number[];
  }[];
}

/**
 * This week, last week and two weeks ago, each from Monday to Sunday.
 */
export interface WeeklyCharts {
  TW: ChartData;
  LW: ChartData;
  '2W': ChartData;
}

export interface BudgetRow {
  type: BudgetType;
  total: number;
  spent: number;
  remaining: number;
}

export interface DayWeather {
  date: string;
  icon: WeatherIcon;
  temp: {
    C: number;
    F: number;
  };
  windSpeed: {
    KMH: number;
    MPH: number;
  };
  windDirection: WindDirection;
  rainProbability: number;
}

/**
 * By feed. One that has not been fed is absent.
 */
export interface Figures {
  dueTasks?: {
    DY: Counter;
    DT: Counter;
    DTM: Counter;
  };
  overdueTasks?: Counter;
  openIssues?: Counter;
  proposals?: Counter;
  issues?: WeeklyCharts;
  taskDistribution?: WeeklyCharts;
  schedule?: {
    T: Appointment[];
    TM: Appointment[];
  };
  budget?: BudgetRow[];
  spent?: WeeklyCharts;
  team?: TeamMember[];
  weather?: {
    location: string;
    today?: DayWeather;
    forecast: DayWeather[];
  };
}

export interface ProjectName {
  id: string;
  name: string;
}

export interface ProjectDashboard {
  project?: ProjectName;
  /**
   * The feeds whose figures are generated.
   */
  samples: string[];
  widgets: Figures;
}

export interface RecordDaysBody {
  /**
   * @maxItems 366
   */
  days: DayDraft[];
}

export type ProjectsQuery = core.ListQuery;

export interface ProjectWidgetsQuery {
  projectId?: string;
}

export interface SaveProjectBody {
  id?: string;
  name: string;
}

export interface RemoveProjectBody {
  id: string;
}

export interface ProjectFeedsQuery {
  projectId: string;
}

export interface FeedWidgetsBody {
  projectId: string;
  /**
   * In the shape that GET feeds answers with. Null empties a feed.
   */
  feeds: {
    [k: string]: unknown;
  };
}

export type ArrangementsReply = Arrangement[];

export interface SaveArrangementBody {
  id: string;
  order: string[];
  hidden: string[];
}

/**
 * What a site recorded on one day.
 */
export interface Day {
  id: string;
  date: string;
  /**
   * It was generated, and not recorded.
   */
  sample?: boolean;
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

export interface Project {
  id: string;
  name: string;
  /**
   * Its widgets show generated figures until they are fed.
   */
  sample?: boolean;
  /**
   * What each widget was last fed, by the name of its feed.
   */
  feeds?: {
    [k: string]: unknown;
  };
  version: number;
}

export type ProjectDraft = Pick<Project, 'name'> & Partial<Project>;

export type ProjectPatch = Pick<Project, 'id'> & Partial<Project>;

/**
 * One user's changes to a dashboard. Its id is the area's name.
 */
export interface Arrangement {
  id: string;
  /**
   * Full ids of widgets. Those that it omits follow.
   */
  order: string[];
  hidden: string[];
  version: number;
}

export type ArrangementDraft = Pick<Arrangement, 'order' | 'hidden'> & Partial<Arrangement>;

export type ArrangementPatch = Pick<Arrangement, 'id'> & Partial<Arrangement>;

export interface Options {
  /**
   * The ISO 4217 code of the currency that sales and budgets are recorded in.
   */
  currency: string;
}

export interface Api {
  endpoints: {
    analyticsWidgets: { query: undefined; body: undefined; reply: Analytics };
    recordDays: { query: undefined; body: RecordDaysBody; reply: void };
    projects: { query: ProjectsQuery; body: undefined; reply: core.Page<ProjectName> };
    projectWidgets: { query: ProjectWidgetsQuery; body: undefined; reply: ProjectDashboard };
    saveProject: { query: undefined; body: SaveProjectBody; reply: ProjectName };
    removeProject: { query: undefined; body: RemoveProjectBody; reply: void };
    projectFeeds: { query: ProjectFeedsQuery; body: undefined; reply: Feeds };
    feedWidgets: { query: undefined; body: FeedWidgetsBody; reply: void };
    arrangements: { query: undefined; body: undefined; reply: ArrangementsReply };
    saveArrangement: { query: undefined; body: SaveArrangementBody; reply: void };
  };
  models: {
    day: { record: Day; draft: DayDraft };
    month: { record: Month; draft: MonthDraft };
    project: { record: Project; draft: ProjectDraft };
    arrangement: { record: Arrangement; draft: ArrangementDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
