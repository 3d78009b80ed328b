import { ColorDot } from '@dashloom/core';
import { Box, Paper, Popper, Stack, Typography } from '@mui/material';
import type { EChartsType } from 'echarts/core';
import { useState, type ReactNode } from 'react';
import { usePointedSpot, type Pointing } from './usePointedSpot';

interface TooltipContent {
  title: string;
  rows: { name: string; value: string; color: string }[];
}

export interface TooltipSource {
  pointing: Pointing;
  contentAt: (index: number) => TooltipContent | undefined;
}

const modifiers = [
  { name: 'offset', options: { offset: [0, 16] } },
  { name: 'preventOverflow', options: { altAxis: true, tether: false, padding: 8 } },
];

/** In place of ECharts' own, which weighs 17 kB and is written in HTML that every name must be escaped for. */
export function ChartTooltip({
  chart,
  pointing,
  contentAt,
}: TooltipSource & { chart: EChartsType }): ReactNode {
  const [guide, setGuide] = useState<HTMLElement | null>(null);
  const spot = usePointedSpot(chart, pointing);
  const content = spot && contentAt(spot.index);
  if (!spot || !content?.rows.length) return null;

  const { index, ...place } = spot;
  return (
    <>
      <Box
        key={index}
        ref={setGuide}
        style={place}
        sx={{ position: 'absolute', width: '1px', bgcolor: 'text.secondary', opacity: 0.4 }}
      />
      <Popper
        open={!!guide}
        anchorEl={guide}
        placement="right"
        modifiers={modifiers}
        sx={{ zIndex: 'tooltip', pointerEvents: 'none' }}
      >
        <Paper sx={{ px: 1.5, py: 1, borderRadius: 1, typography: 'caption' }}>
          <Typography variant="h6" component="p" gutterBottom>
            {content.title}
          </Typography>
          {content.rows.map(({ name, value, color }) => (
            <Stack key={name} direction="row" sx={{ alignItems: 'center', gap: 1 }}>
              <ColorDot color={color} />
              <Box sx={{ flex: 1, color: 'text.secondary' }}>{name}</Box>
              <Box sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>{value}</Box>
            </Stack>
          ))}
        </Paper>
      </Popper>
    </>
  );
}
