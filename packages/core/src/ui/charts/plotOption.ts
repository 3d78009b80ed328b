import { alpha, type Theme } from '@mui/material';
import type { BarSeriesOption, LineSeriesOption } from 'echarts/charts';
import type { GridComponentOption } from 'echarts/components';
import type { ComposeOption } from 'echarts/core';
import type { Plot, Series } from './Plot';
import { endsBelow, frameOf, hasLoneValue, SIZES } from './plotGeometry';

type Option = ComposeOption<BarSeriesOption | LineSeriesOption | GridComponentOption>;

/** Lets a label run in its own direction, inside a drawing that runs left to right. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

const curve = {
  type: 'line',
  smooth: SIZES.bend,
  smoothMonotone: 'x',
  symbol: 'circle',
  symbolSize: SIZES.dot,
  emphasis: { disabled: true },
} as const;

function bars({ color, values, isStacked }: Series): BarSeriesOption[] {
  return [
    {
      type: 'bar',
      color,
      data: values,
      stack: isStacked ? 'all' : undefined,
      barMaxWidth: SIZES.bar,
      barGap: '15%',
      itemStyle: { borderRadius: isStacked ? 0 : [3, 3, 0, 0] },
      emphasis: { disabled: true },
    },
  ];
}

function reference({ color, values }: Series): LineSeriesOption[] {
  return [
    {
      ...curve,
      color,
      data: values,
      showSymbol: hasLoneValue(values),
      showAllSymbol: true,
      lineStyle: { width: 1.5, opacity: 0.7 },
      z: 1,
    },
  ];
}

function area(
  { shape, color, values, pointLabel, endsOpen }: Series,
  { palette }: Theme,
): LineSeriesOption[] {
  const { paper } = palette.background;
  const last = values.length - 1;
  const line: LineSeriesOption = {
    ...curve,
    color,
    showSymbol: !!pointLabel || hasLoneValue(values),
    showAllSymbol: true,
    label: pointLabel && {
      show: true,
      // The height counts as overlap, which on a phone drops a label that would cover the next point of a steep line.
      padding: [12, 4],
      distance: -4,
      fontSize: SIZES.label,
      // ECharts would take the width of a Chinese character, which not every device has a font for.
      lineHeight: 16,
      fontWeight: 600,
      color: palette.text.primary,
      textBorderColor: paper,
      textBorderWidth: 4,
      formatter: ({ value }) => isolated(pointLabel(Number(value))),
    },
    labelLayout: { hideOverlap: true },
  };
  const colorStops = [
    { offset: 0, color: alpha(color, 0.22) },
    { offset: 1, color: alpha(color, 0) },
  ];
  const closed: LineSeriesOption = {
    ...line,
    data: endsOpen ? values.slice(0, last) : values,
    areaStyle:
      shape === 'area' ? { color: { type: 'linear', x: 0, y: 0, x2: 0, y2: 1, colorStops } } : undefined,
  };
  if (!endsOpen) return [closed];
  const open: LineSeriesOption = {
    ...line,
    smooth: false,
    label: line.label && { ...line.label, position: endsBelow(values) ? 'bottom' : 'top' },
    lineStyle: { color, type: [4, 4] },
    itemStyle: { color: paper, borderColor: color, borderWidth: 2 },
    data: values.map((value, at) =>
      at === last ? value : at === last - 1 ? { value, symbol: 'none' } : null,
    ),
  };
  return [closed, open];
}

const shapes = { line: area, area, bar: bars, reference };

export function plotOption(plot: Plot, theme: Theme): Option {
  const { categories, series, formatTick } = plot;
  const { palette, direction } = theme;
  const isRtl = direction === 'rtl';
  const { top, inset, hasBands, namesEndsOnly } = frameOf(plot);
  const axisLabel = {
    color: palette.text.secondary,
    fontSize: SIZES.tick,
    lineHeight: SIZES.tick,
    hideOverlap: true,
  };
  const rule = { lineStyle: { color: palette.divider } };
  const endsOnly =
    namesEndsOnly &&
    ({
      interval: categories.length - 2,
      alignMinLabel: isRtl ? 'right' : 'left',
      alignMaxLabel: isRtl ? 'left' : 'right',
      padding: 0,
    } as const);
  return {
    // ECharts moves these edges inward as far as the axis labels need.
    grid: {
      top,
      right: inset,
      bottom: SIZES.foot,
      left: inset,
      outerBounds: { top: 0, right: 2, bottom: SIZES.foot, left: 2 },
    },
    xAxis: {
      type: 'category',
      data: categories.map(({ tick }) => isolated(tick)),
      inverse: isRtl,
      boundaryGap: hasBands,
      axisLine: rule,
      axisTick: { show: false },
      axisLabel: {
        ...axisLabel,
        margin: SIZES.tickMargin,
        padding: [0, categories.length > 7 ? 4 : 1],
        ...endsOnly,
      },
    },
    yAxis: {
      type: 'value',
      show: !!formatTick,
      max: formatTick ? undefined : 'dataMax',
      position: isRtl ? 'right' : 'left',
      splitNumber: 4,
      minInterval: 1,
      splitLine: rule,
      axisLabel: formatTick
        ? { ...axisLabel, formatter: (value) => isolated(formatTick(value)) }
        : { show: false },
    },
    series: series.flatMap((one): (BarSeriesOption | LineSeriesOption)[] => shapes[one.shape](one, theme)),
  };
}
