import { Box, useTheme } from '@mui/material';
import type { EChartsCoreOption, EChartsType } from 'echarts/core';
import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnimations } from '../../client/useSettings';
import { useLoaded } from '../../client/useLoaded';
import { ErrorState } from '../states/ErrorState';
import { ChartTooltip, type TooltipSource } from './ChartTooltip';
import { useHasFont } from './useHasFont';
import { usePicks, type AddressOf } from './usePicks';

const loadECharts = () => import('./echarts');

interface ChartProps {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  summary: string;
  /** It may name the series types and components that echarts.ts installs. */
  option: EChartsCoreOption;
  /** The same drawing without ECharts, to show until that has loaded. */
  sketch?: ReactElement;
  tooltip: TooltipSource;
  /** It takes whatever more its column has to spare. */
  minHeight: number;
  addressOf?: AddressOf;
}

export function Chart({ summary, option, sketch, tooltip, minHeight, addressOf }: ChartProps): ReactElement {
  const { t } = useTranslation('core');
  const canvas = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<EChartsType>();
  const { fontFamily } = useTheme().typography;
  const animation = useAnimations();
  const hasFont = useHasFont(fontFamily, summary);
  usePicks(chart, tooltip.pointing, addressOf);
  const { value: echarts, error } = useLoaded(loadECharts, loadECharts);
  const [isEarly] = useState(!echarts);
  const isDrawn = !!chart && hasFont;
  const isSketched = isEarly && !!sketch;
  const takenOver = useRef(false);

  useEffect(() => {
    if (!echarts) return undefined;
    const element = canvas.current as HTMLDivElement;
    let made: EChartsType | undefined;
    const observer = new ResizeObserver(() => {
      if (made?.getWidth() !== element.clientWidth || made.getHeight() !== element.clientHeight)
        made?.resize();
    });
    // Each in a task of its own, so that the page can paint and answer between one chart and the next.
    const timer = setTimeout(() => {
      made = echarts.createChart(element);
      observer.observe(element);
      setChart(made);
    });
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      made?.dispose();
    };
  }, [echarts]);

  // In the frame in which the sketch goes.
  useLayoutEffect(() => {
    if (!hasFont || !chart) return;
    chart.setOption(
      {
        // What the sketch has shown must not grow from nothing again.
        animation: animation && (takenOver.current || !isSketched),
        animationDuration: 1000,
        animationDurationUpdate: 400,
        textStyle: { fontFamily },
        ...option,
      },
      { notMerge: true },
    );
    takenOver.current = true;
  }, [chart, option, animation, fontFamily, hasFont, isSketched]);

  // Browsers remember a failed import, so only a reload can try it again.
  if (error && !sketch) return <ErrorState error={t('states.codeMissing')} retry={() => location.reload()} />;
  return (
    // The drawing is out of the flow and clipped, or its old width would prop the card open.
    <Box
      role="img"
      data-chart={isDrawn ? 'drawn' : isSketched ? 'sketched' : undefined}
      aria-label={summary}
      sx={{ position: 'relative', flex: 1, minHeight, overflow: 'clip' }}
    >
      {chart && <ChartTooltip chart={chart} {...tooltip} />}
      <Box sx={{ position: 'absolute', inset: 0 }}>
        {/* ECharts anchors its labels as if text always ran left to right. */}
        <Box ref={canvas} aria-hidden dir="ltr" sx={{ height: '100%' }} />
        {isSketched && !isDrawn && sketch}
      </Box>
    </Box>
  );
}
