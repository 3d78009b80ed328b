import { useTheme } from '@mui/material';
import type { PieSeriesOption } from 'echarts/charts';
import type { ReactElement } from 'react';
import { Chart } from './Chart';
import type { TooltipSource } from './ChartTooltip';
import type { AddressOf } from './usePicks';

/** One part of a `DonutChart`. */
export interface Slice {
  name: string;
  value: number;
  color: string;
  /** Its part of the whole, written out. */
  share: string;
}

interface DonutChartProps {
  title: string;
  slices: Slice[];
  minHeight: number;
  /** The hole's share of the radius, in percent. 0 makes a pie. */
  cutout?: number;
  addressOf?: AddressOf;
}

/** It has no labels of its own, which would collide: put a table of the slices beside it. */
export function DonutChart({ title, slices, cutout = 66, ...chart }: DonutChartProps): ReactElement {
  const theme = useTheme();
  const ring: PieSeriesOption = {
    type: 'pie',
    radius: [`${cutout}%`, '96%'],
    clockwise: theme.direction === 'ltr',
    label: { show: false },
    emphasis: { scaleSize: 3 },
    itemStyle: { borderRadius: 5, borderWidth: 2, borderColor: theme.palette.background.paper },
    data: slices.map(({ name, value, color }) => ({ name, value, itemStyle: { color } })),
  };
  const tooltip: TooltipSource = {
    pointing: 'item',
    contentAt(index) {
      const slice = slices[index];
      return slice && { title, rows: [{ ...slice, value: slice.share }] };
    },
  };
  const summary = `${title}. ${slices.map(({ name, share }) => `${name}: ${share}.`).join(' ')}`;
  return <Chart {...chart} summary={summary} option={{ series: [ring] }} tooltip={tooltip} />;
}
