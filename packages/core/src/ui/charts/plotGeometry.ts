// What ECharts' drawing of a plot and our sketch of it must agree on.
import type { Plot, Series } from './Plot';

/** In pixels, but for `bend`, which is the share of a step for which a curve leaves its point level. */
export const SIZES = { bend: 0.3, dot: 7, bar: 24, label: 13, tick: 12, tickMargin: 10, foot: 4 };

interface Frame {
  top: number;
  inset: number;
  /** Each category has a band, and stands in its middle. Otherwise the first and the last stand on the edges. */
  hasBands: boolean;
  namesEndsOnly: boolean;
}

export function frameOf({ categories, series, formatTick }: Plot): Frame {
  const hasLabels = series.some(({ pointLabel }) => pointLabel);
  // A small chart of many days names only its ends, inside its own edges.
  const namesEndsOnly = !formatTick && categories.length > 12;
  return {
    top: hasLabels ? 32 : 8,
    // With less, ECharts would move the edges in to give those names a margin.
    inset: hasLabels ? 20 : namesEndsOnly ? 5 : 4,
    hasBands: hasLabels || series.some(({ shape }) => shape === 'bar'),
    namesEndsOnly,
  };
}

export const highestOf = (values: Series['values']): number => Math.max(...values.map((value) => value ?? 0));

/** A value with no neighbour has no line, and would not show at all without its dot. */
export const hasLoneValue = (values: Series['values']): boolean =>
  values.some((value, at) => value !== null && (values[at - 1] ?? values[at + 1] ?? null) === null);

/** After a fall, a last label above would sit on the dashes and crowd its neighbour. Near the axis there is no room below. */
export function endsBelow(values: Series['values']): boolean {
  const end = values.at(-1) ?? 0;
  return end < (values.at(-2) ?? 0) && end > highestOf(values) / 2;
}

/** Whether the plot's geometry follows from its box alone. ECharts lays out the others by their labels, or by a scale that it rounds. */
export function canSketch(plot: Plot): boolean {
  const { hasBands, namesEndsOnly } = frameOf(plot);
  const values = plot.series.flatMap((one) => one.values);
  const hasBars = plot.series.some(({ shape }) => shape === 'bar');
  return (
    !plot.formatTick &&
    (hasBands || namesEndsOnly) &&
    (!hasBars || plot.series.length === 1) &&
    highestOf(values) > 0 &&
    values.every((value) => value === null || value >= 0)
  );
}
