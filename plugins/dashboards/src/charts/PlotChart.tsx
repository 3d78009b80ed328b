import { ColorDot, visuallyHidden } from '@dashloom/core';
import { Box, Stack, Typography, useTheme } from '@mui/material';
import { BarChart, LineChart } from 'echarts/charts';
import { GridSimpleComponent } from 'echarts/components';
import { use as install } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FigureTable } from '../parts/FigureTable';
import { Chart } from './Chart';
import type { TooltipSource } from './ChartTooltip';
import type { Plot } from './Plot';
import { plotOption } from './plotOption';

install([BarChart, LineChart, GridSimpleComponent, LabelLayout]);

interface PlotChartProps {
  title: string;
  plot: Plot;
  minHeight: number;
}

/** Lines or bars, with a legend, and a summary and a table for screen readers. */
export function PlotChart({ title, plot, minHeight }: PlotChartProps): ReactElement {
  const { t } = useTranslation();
  const theme = useTheme();
  const { categoryName, categories, series, format } = plot;

  const rows = categories.flatMap(({ name }, index) => {
    const values = series.map((one) => one.values[index] ?? null);
    const figures = values.map((value) => (value === null ? t('chart.noValue') : format(value)));
    return values.some((value) => value !== null) ? { key: name, heading: name, figures } : [];
  });
  const peaks = series.map(({ name, values }) => {
    const peak = Math.max(...values.map((value) => value ?? 0));
    return t('chart.peak', { name, value: format(peak), when: categories[values.indexOf(peak)]?.name });
  });
  const tooltip: TooltipSource = {
    pointing: 'category',
    contentAt: (index) => ({
      title: categories[index]?.name ?? '',
      rows: series.flatMap(({ name, color, values }) => {
        const value = values[index] ?? null;
        return value === null ? [] : { name, color, value: format(value) };
      }),
    }),
  };

  return (
    <Stack sx={{ position: 'relative', flex: 1, gap: 1 }}>
      <Chart
        summary={[`${title}.`, ...peaks].join(' ')}
        option={plotOption(plot, theme)}
        tooltip={tooltip}
        minHeight={minHeight}
      />
      {series.length > 1 && (
        <Stack aria-hidden direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', columnGap: 3 }}>
          {series.map(({ name, color }) => (
            <Typography
              key={name}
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
      <Box sx={visuallyHidden}>
        <FigureTable label={title} columns={[categoryName, ...series.map(({ name }) => name)]} rows={rows} />
      </Box>
    </Stack>
  );
}
