// Apart from the main entry, since these fetch ECharts.
export { DonutChart, type Slice } from '../ui/charts/DonutChart';
export { FigureTable } from '../ui/charts/FigureTable';
export { FigureTip } from '../ui/charts/FigureTip';
export type { Plot, Series } from '../ui/charts/Plot';
export { PlotChart } from '../ui/charts/PlotChart';
export { seriesColor } from '../ui/charts/seriesColor';
export { useDismissal } from '../ui/charts/useDismissal';
