import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { PlotFrame, type PlotChartProps } from './PlotFrame';
import { plotOption } from './plotOption';
import { canSketch } from './plotGeometry';
import { PlotSketch } from './PlotSketch';

/** Lines or bars, with a legend, and a summary and a table for screen readers. */
export function PlotChart(props: PlotChartProps): ReactElement {
  const { plot } = props;
  const sketch = canSketch(plot) ? <PlotSketch plot={plot} /> : undefined;
  return <PlotFrame {...props} option={plotOption(plot, useTheme())} sketch={sketch} pointing="category" />;
}
