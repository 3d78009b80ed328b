import { Box, Stack, Typography } from '@mui/material';
import type { EChartsCoreOption } from 'echarts/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ColorDot } from '../LabelChip';
import { visuallyHidden } from '../visuallyHidden';
import { Chart } from './Chart';
import type { TooltipSource } from './ChartTooltip';
import { FigureLink } from './FigureLink';
import { FigureTable } from './FigureTable';
import type { Plot } from './Plot';
import type { AddressOf } from './usePicks';
import type { Pointing } from './usePointedSpot';

export interface PlotChartProps {
  title: string;
  plot: Plot;
  minHeight: number;
  addressOf?: AddressOf;
}

/** The table takes the drawing's place while the keyboard is among its links. */
const tableStyles = {
  position: 'absolute',
  inset: 0,
  px: 0.5,
  overflow: 'auto',
  bgcolor: 'background.paper',
  '&:not(:focus-within)': visuallyHidden,
} as const;

/** A plot's drawing, with its tooltip, legend, summary and table. */
export function PlotFrame({
  title,
  plot,
  pointing,
  ...chart
}: PlotChartProps & { option: EChartsCoreOption; sketch?: ReactElement; pointing: Pointing }): ReactElement {
  const { t } = useTranslation();
  const { categoryName, categories, series, format } = plot;

  const rows = categories.flatMap(({ name }, index) => {
    const values = series.map((one) => one.values[index] ?? null);
    const figures = values.map((value, at) =>
      value === null ? (
        t('chart.noValue')
      ) : (
        <FigureLink
          key={at}
          to={chart.addressOf?.(index, at)}
          name={`${name}, ${series[at]?.name}`}
          figure={format(value)}
        />
      ),
    );
    return values.some((value) => value !== null) ? { key: String(index), heading: name, figures } : [];
  });
  const peaks = series.map(({ name, values }) => {
    const peak = Math.max(...values.filter((value) => value !== null));
    const when = categories[values.indexOf(peak)]?.name;
    return when === undefined ? '' : t('chart.peak', { name, value: format(peak), when });
  });
  const tooltip: TooltipSource = {
    pointing,
    contentAt: (index) => ({
      title: categories[index]?.name ?? '',
      rows: series.flatMap(({ name, color, values }) => {
        const value = values[index] ?? null;
        return value === null ? [] : { name, color: categories[index]?.color ?? color, value: format(value) };
      }),
    }),
  };

  return (
    <Stack sx={{ position: 'relative', flex: 1, gap: 1 }}>
      <Chart {...chart} summary={[`${title}.`, ...peaks].join(' ')} tooltip={tooltip} />
      {series.length > 1 && (
        <Stack aria-hidden direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', columnGap: 3 }}>
          {series.map(({ name, color }, index) => (
            <Typography
              key={index}
              variant="caption"
              color="textSecondary"
              sx={{ display: 'flex', alignItems: 'center', gap: 1 }}
            >
              <ColorDot color={color} />
              {name}
            </Typography>
          ))}
        </Stack>
      )}
      <Box sx={tableStyles}>
        <FigureTable label={title} columns={[categoryName, ...series.map(({ name }) => name)]} rows={rows} />
      </Box>
    </Stack>
  );
}
