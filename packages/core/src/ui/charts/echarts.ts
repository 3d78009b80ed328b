import { BarChart, LineChart, PieChart } from 'echarts/charts';
import { GridSimpleComponent } from 'echarts/components';
import { init, use as install, type EChartsType } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { SVGRenderer } from 'echarts/renderers';

install([SVGRenderer, BarChart, LineChart, PieChart, GridSimpleComponent, LabelLayout]);

export const createChart = (element: HTMLElement): EChartsType =>
  init(element, undefined, { renderer: 'svg' });
