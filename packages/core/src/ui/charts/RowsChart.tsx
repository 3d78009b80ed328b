import { useTheme, type Theme } from '@mui/material';
import type { BarSeriesOption } from 'echarts/charts';
import type { EChartsCoreOption } from 'echarts/core';
import type { ReactElement } from 'react';
import type { Plot } from './Plot';
import { PlotFrame, type PlotChartProps } from './PlotFrame';
import { isolated } from './plotOption';

const LONGEST_NAME = 18;

/** Cut here, since ECharts would also cut off the mark that ends a label's own direction. */
function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME
    ? `${letters
        .slice(0, LONGEST_NAME - 1)
        .join('')
        .trimEnd()}…`
    : name;
}

function rowsOption(
  { categories, series, format, formatTick = format }: Plot,
  theme: Theme,
): EChartsCoreOption {
  const { palette, direction } = theme;
  const isRtl = direction === 'rtl';
  const isSingle = series.length === 1;
  const text = { color: palette.text.secondary, fontSize: 12, lineHeight: 14 };
  const rule = { lineStyle: { color: palette.divider } };
  const names = (position: string, data: string[], look?: object): object => ({
    type: 'category',
    inverse: true,
    position,
    data: data.map(isolated),
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: { ...text, interval: 0, margin: 12, ...look },
  });
  const [start, end] = isRtl ? ['right', 'left'] : ['left', 'right'];
  const figures = series[0]?.values.map((value) => (value === null ? '' : format(value))) ?? [];
  return {
    grid: { top: 0, right: 4, bottom: 0, left: 4, outerBounds: { top: 0, right: 2, bottom: 2, left: 2 } },
    xAxis: {
      type: 'value',
      inverse: isRtl,
      show: !isSingle,
      max: isSingle ? ({ max }: { max: number }) => Math.max(max, 0) : undefined,
      splitNumber: 3,
      minInterval: 1,
      splitLine: rule,
      axisLabel: isSingle
        ? { show: false }
        : { ...text, hideOverlap: true, formatter: (value: number) => isolated(formatTick(value)) },
    },
    // A lone series has its figures in a column of their own, where no bar can push them over the edge.
    yAxis: [
      names(
        start,
        categories.map(({ tick }) => shortened(tick)),
      ),
      ...(isSingle ? [names(end, figures, { color: palette.text.primary, fontWeight: 600 })] : []),
    ],
    series: series.map(({ color, values, isStacked }): BarSeriesOption => ({
      type: 'bar',
      color,
      stack: isStacked ? 'all' : undefined,
      data: values.map((value, at) => ({
        value,
        itemStyle: { color: (isSingle && categories[at]?.color) || color },
      })),
      barMaxWidth: 20,
      showBackground: isSingle,
      backgroundStyle: { color: palette.action.hover, borderRadius: 4 },
      itemStyle: { borderRadius: isStacked ? 0 : 4 },
      emphasis: { disabled: true },
    })),
  };
}

/** Bars that lie on their sides, which leaves room for the names of things. */
export function RowsChart(props: PlotChartProps): ReactElement {
  return <PlotFrame {...props} option={rowsOption(props.plot, useTheme())} pointing="item" />;
}
