import { QueryView } from '@dashloom/core';
import { useDeferredValue, type ReactElement, type ReactNode } from 'react';
import type { Analytics } from '../api/generated';
import { Campaigns } from './Campaigns';
import { Countries } from './countries/Countries';
import { DailyTotal } from './DailyTotal';
import { DayParts } from './DayParts';
import { Devices } from './Devices';
import { SalesTrend } from './SalesTrend';
import { useAnalytics } from './useAnalytics';
import { YearlySales } from './YearlySales';

const views = {
  sales: ({ sales, date }) => sales && <YearlySales years={sales} today={date} />,
  conversions: ({ conversions }) => (
    <DailyTotal name="conversions" figure={conversions} shape="bar" hue={0} />
  ),
  impressions: ({ impressions }) => (
    <DailyTotal name="impressions" figure={impressions} shape="area" hue={1} />
  ),
  visits: ({ visits }) => <DailyTotal name="visits" figure={visits} shape="area" hue={2} />,
  dayParts: ({ dayParts }) => <DayParts days={dayParts} />,
  devices: ({ devices }) => <Devices splits={devices} />,
  countries: ({ countries }) => <Countries countries={countries} />,
  trend: ({ trend }) => trend && <SalesTrend trends={trend} />,
  campaigns: ({ campaigns }) => <Campaigns campaigns={campaigns} />,
} satisfies Record<string, (analytics: Analytics) => ReactNode>;

interface AnalyticsWidgetProps {
  kind: keyof typeof views;
  height: number;
}

/** The widgets are small and show together, so they load as one chunk. */
export default function AnalyticsWidget({ kind, height }: AnalyticsWidgetProps): ReactElement {
  const result = useAnalytics();
  // The chart at the top is painted before the others are worked out.
  const later = useDeferredValue(result.data);
  return (
    <QueryView
      result={{ ...result, data: kind === 'sales' ? result.data : later }}
      rows={1}
      rowHeight={height}
    >
      {views[kind]}
    </QueryView>
  );
}
