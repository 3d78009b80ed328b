import { useTheme } from '@mui/material';
import { useId, type ReactElement } from 'react';
import type { Series } from './Plot';
import { endsBelow, hasLoneValue, SIZES } from './plotGeometry';
import { isolated } from './plotOption';

/** From a category's index, and from a value, to pixels. */
export interface Scale {
  x: (index: number) => number;
  y: (value: number) => number;
  step: number;
}

interface Point {
  index: number;
  value: number;
  x: number;
  y: number;
}

/** A generous guess, since the font may not have loaded. */
export const fitsIn = (room: number, text: string): boolean => text.length * 10 + 10 < room;

/** The stretches between gaps. */
function runsOf(points: Point[]): Point[][] {
  const runs: Point[][] = [];
  for (const [at, point] of points.entries()) {
    if (points[at - 1]?.index !== point.index - 1) runs.push([]);
    runs.at(-1)?.push(point);
  }
  return runs;
}

function curveThrough(run: Point[]): string {
  const steps = run.map(({ x, y }, at) => {
    const from = run[at - 1];
    if (!from) return `M${x} ${y}`;
    const bend = (x - from.x) * SIZES.bend;
    return `C${from.x + (at > 1 ? bend : 0)} ${from.y} ${x - (at < run.length - 1 ? bend : 0)} ${y} ${x} ${y}`;
  });
  return steps.join('');
}

function barAt({ x, y }: Point, { step, y: yOf }: Scale, isRounded: boolean): string {
  // ECharts leaves 31% of a band free around a lone series.
  const width = Math.min(SIZES.bar, step * 0.69);
  const radius = isRounded ? Math.min(3, width / 2, yOf(0) - y) : 0;
  const arc = `a${radius} ${radius} 0 0 1 ${radius}`;
  return `M${x - width / 2} ${yOf(0)}V${y + radius}${arc} ${-radius}h${width - 2 * radius}${arc} ${radius}V${yOf(0)}z`;
}

export function SeriesSketch({ series, scale }: { series: Series; scale: Scale }): ReactElement {
  const { palette } = useTheme();
  const fade = useId();
  const { shape, color, values } = series;
  const points = values.flatMap((value, index): Point | [] =>
    value === null ? [] : { index, value, x: scale.x(index), y: scale.y(value) },
  );
  if (shape === 'bar')
    return <path fill={color} d={points.map((point) => barAt(point, scale, !series.isStacked)).join('')} />;

  const isReference = shape === 'reference';
  const pointLabel = isReference ? undefined : series.pointLabel;
  const open = points.find(({ index }) => !isReference && series.endsOpen && index === values.length - 1);
  const beforeOpen = open && points.find(({ index }) => index === open.index - 1);
  const runs = runsOf(points.filter((point) => point !== open));
  const areas = runs.map((run) => `${curveThrough(run)}V${scale.y(0)}H${run[0]?.x}z`);
  const labels = pointLabel ? points.map((point) => ({ point, text: pointLabel(point.value) })) : [];
  const { paper } = palette.background;
  return (
    <>
      {shape === 'area' && (
        <>
          <linearGradient id={fade} x2={0} y2={1}>
            <stop stopColor={color} stopOpacity={0.22} />
            <stop stopColor={color} stopOpacity={0} offset={1} />
          </linearGradient>
          <path d={areas.join('')} fill={`url(#${fade})`} fillOpacity={0.7} />
        </>
      )}
      <g fill="none" stroke={color} strokeWidth={isReference ? 1.5 : 2} strokeOpacity={isReference ? 0.7 : 1}>
        <path d={runs.map(curveThrough).join('')} strokeLinejoin="bevel" />
        {beforeOpen && (
          <path d={`M${beforeOpen.x} ${beforeOpen.y}L${open.x} ${open.y}`} strokeDasharray={4} />
        )}
      </g>
      {(pointLabel || hasLoneValue(values)) &&
        points.map((point) => (
          <circle
            key={point.index}
            cx={point.x}
            cy={point.y}
            r={SIZES.dot / 2}
            {...(point === open ? { fill: paper, stroke: color, strokeWidth: 2 } : { fill: color })}
          />
        ))}
      <g
        fill={palette.text.primary}
        stroke={paper}
        strokeWidth={4}
        paintOrder="stroke"
        strokeMiterlimit={2}
        fontSize={SIZES.label}
        fontWeight={600}
        textAnchor="middle"
      >
        {labels.every(({ text }) => fitsIn(scale.step, text)) &&
          labels.map(({ point, text }) => (
            <text
              key={point.index}
              x={point.x}
              y={point.y + (point !== open ? -19.5 : endsBelow(values) ? 20.5 : -20.5)}
            >
              {isolated(text)}
            </text>
          ))}
      </g>
    </>
  );
}
