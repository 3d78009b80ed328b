import { useTheme } from '@mui/material';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Plot } from './Plot';
import { frameOf, highestOf, SIZES } from './plotGeometry';
import { isolated } from './plotOption';
import { fitsIn, SeriesSketch, type Scale } from './SeriesSketch';

function Drawing({ plot, width, height }: { plot: Plot; width: number; height: number }): ReactNode {
  const { palette, direction } = useTheme();
  const { categories, series } = plot;
  const { top, inset, hasBands, namesEndsOnly } = frameOf(plot);
  const isRtl = direction === 'rtl';
  const last = categories.length - 1;
  const step = (width - 2 * inset) / (hasBands ? last + 1 : last);
  const base = height - SIZES.foot - SIZES.tick - SIZES.tickMargin;
  const highest = highestOf(series.flatMap(({ values }) => values));
  const scale: Scale = {
    step,
    x: (index) => inset + ((isRtl ? last - index : index) + (hasBands ? 0.5 : 0)) * step,
    y: (value) => base - (value / highest) * (base - top),
  };
  const ticks = categories.map(({ tick }) => tick);
  // ECharts narrows a plot whose first or last name would stick out, by a width that only it knows.
  const overhang = Math.max(...[0, last].map((index) => ticks[index]?.length ?? 0)) * 3.5 + 9;
  if (!namesEndsOnly && overhang > inset + step / 2) return null;
  const named = namesEndsOnly
    ? [0, last]
    : ticks.every((tick) => fitsIn(step, tick))
      ? [...ticks.keys()]
      : [];
  const anchorOf = (index: number): 'start' | 'middle' | 'end' =>
    namesEndsOnly ? ((index === 0) === isRtl ? 'end' : 'start') : 'middle';
  const layers = [...series.entries()].toSorted(
    ([, a], [, b]) => Number(b.shape === 'reference') - Number(a.shape === 'reference'),
  );
  return (
    <>
      <path d={`M${inset} ${base + 0.5}H${width - inset}`} stroke={palette.divider} strokeLinecap="round" />
      <g fill={palette.text.secondary} fontSize={SIZES.tick}>
        {named.map((index) => (
          <text
            key={index}
            x={scale.x(index)}
            y={base + SIZES.tickMargin + SIZES.tick / 2}
            textAnchor={anchorOf(index)}
          >
            {isolated(ticks[index] ?? '')}
          </text>
        ))}
      </g>
      {layers.map(([key, one]) => (
        <SeriesSketch key={key} series={one} scale={scale} />
      ))}
    </>
  );
}

/** A plot in plain SVG, each part exactly where ECharts will draw it. Labels that might collide are left to ECharts. */
export function PlotSketch({ plot }: { plot: Plot }): ReactElement {
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const box = svg.current?.parentElement as HTMLElement;
    const measure = (): void => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <svg
      ref={svg}
      {...size}
      aria-hidden
      direction="ltr"
      dominantBaseline="central"
      style={{ position: 'absolute', top: 0, left: 0 }}
    >
      {size && <Drawing plot={plot} {...size} />}
    </svg>
  );
}
