import { alpha, useTheme } from '@mui/material';
import { ScatterChart, type ScatterSeriesOption } from 'echarts/charts';
import { GeoComponent, type GeoComponentOption } from 'echarts/components';
import { registerMap, use as install } from 'echarts/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Chart } from '../../charts/Chart';
import type { TooltipSource } from '../../charts/ChartTooltip';
import { seriesColor } from '../../charts/seriesColor';
import { useFigureFormats } from '../../parts/useFigureFormats';
/*! Map made with Natural Earth, by way of world-atlas: ISC licence, copyright 2013-2019 Michael Bostock. */
import world from './world.json';

install([GeoComponent, ScatterChart]);
// Under the name "world", ECharts would adjust the map as if it were its own.
registerMap('countries', world.shapes as Parameters<typeof registerMap>[1]);

const centres: Record<string, number[] | undefined> = world.centres;

/** The largest marker's diameter in pixels, by the least width of map that has room for it. */
const markerSizes = [
  { minWidth: 0, largest: 14 },
  { minWidth: 480, largest: 26 },
];

interface WorldMapProps {
  summary: string;
  places: { code: string; name: string; visits: number }[];
}

export default function WorldMap({ summary, places }: WorldMapProps): ReactElement {
  const { t } = useTranslation();
  const theme = useTheme();
  const { count } = useFigureFormats();
  const { paper } = theme.palette.background;
  const color = seriesColor(theme, 0);
  const marked = places.filter(({ code }) => centres[code]);
  const most = Math.max(...marked.map(({ visits }) => visits));

  const geo: GeoComponentOption = {
    map: 'countries',
    silent: true,
    // The shapes are projected already.
    aspectScale: 1,
    preserveAspect: true,
    top: 0,
    right: 0,
    bottom: 0,
    left: 0,
    itemStyle: { areaColor: theme.palette.divider, borderColor: paper, borderWidth: 0.5 },
    regions: marked.map(({ code }) => ({ name: code, itemStyle: { areaColor: alpha(color, 0.24) } })),
  };
  const markers: ScatterSeriesOption = {
    type: 'scatter',
    coordinateSystem: 'geo',
    itemStyle: { color, opacity: 0.85, borderColor: paper, borderWidth: 1 },
    data: marked.map(({ code }) => centres[code] ?? []),
  };
  // A marker's area, and not its width, stands for its visits.
  const media = markerSizes.map(({ minWidth, largest }) => {
    const symbolSize: ScatterSeriesOption['symbolSize'] = (_centre, { dataIndex }) =>
      Math.max(5, largest * Math.sqrt((marked[dataIndex]?.visits ?? 0) / most));
    return { query: { minWidth }, option: { series: [{ symbolSize }] } };
  });
  const tooltip: TooltipSource = {
    pointing: 'item',
    contentAt(index) {
      const place = marked[index];
      return (
        place && { title: place.name, rows: [{ name: t('visits.title'), value: count(place.visits), color }] }
      );
    },
  };
  return (
    <Chart summary={summary} option={{ geo, series: [markers], media }} tooltip={tooltip} minHeight={120} />
  );
}
