export interface ThemeColors {
  /** A translation key, or the name itself. */
  title?: string;
  mode: 'light' | 'dark';
  primary: string;
  background: string;
  paper: string;
  text: string;
  mutedText: string;
  border: string;
  /** Chart series, in order. */
  chart: string[];
}

const light: ThemeColors = {
  mode: 'light',
  primary: '#4449d6',
  background: '#f5f6fa',
  paper: '#ffffff',
  text: '#171a2b',
  mutedText: '#575d75',
  border: '#e2e4ee',
  chart: ['#4449d6', '#0e9494', '#c97708', '#d1467c', '#7c869e'],
};

const dark: ThemeColors = {
  mode: 'dark',
  primary: '#a3a8ff',
  background: '#10121c',
  paper: '#191c2a',
  text: '#ecedf5',
  mutedText: '#a6abc2',
  border: '#2b2f44',
  chart: ['#8f95ff', '#3ccfc4', '#f5b54a', '#f583ad', '#8e97b0'],
};

const builtInThemes: Record<string, ThemeColors> = {
  default: light,
  legacy: {
    mode: 'light',
    primary: '#0b62a8',
    background: '#f1f3f5',
    paper: '#ffffff',
    text: '#1d252d',
    mutedText: '#525e6b',
    border: '#d9dee4',
    chart: ['#0b62a8', '#c9690c', '#2f8f4e', '#9a55b8', '#75828f'],
  },
  sunset: {
    mode: 'light',
    primary: '#b03a12',
    background: '#fdf3ec',
    paper: '#fffcf9',
    text: '#33190f',
    mutedText: '#70523f',
    border: '#f0dccd',
    chart: ['#d0491a', '#8a3f8f', '#b97d0a', '#2a858c', '#95806f'],
  },
  greeny: {
    mode: 'light',
    primary: '#186b3c',
    background: '#f0f6f0',
    paper: '#fdfffc',
    text: '#14241a',
    mutedText: '#4b6153',
    border: '#d8e6d9',
    chart: ['#1f8049', '#2f6fb8', '#b07d0c', '#b8506b', '#74877a'],
  },
  beach: {
    mode: 'light',
    primary: '#046873',
    background: '#f9f4e6',
    paper: '#fffdf6',
    text: '#1f2a2c',
    mutedText: '#5b5a4b',
    border: '#e9e0c8',
    chart: ['#07818f', '#d65f3d', '#a8820f', '#5a67b8', '#8a8672'],
  },
  tech: {
    mode: 'dark',
    primary: '#5fe39a',
    background: '#0a0d0c',
    paper: '#131816',
    text: '#e4f0ea',
    mutedText: '#98ada3',
    border: '#25302b',
    chart: ['#4fd98d', '#56b8f5', '#e6d45c', '#d592f2', '#82968c'],
  },
  sweetHues: {
    mode: 'light',
    primary: '#a8246f',
    background: '#fbf2f8',
    paper: '#fffdfe',
    text: '#2c1628',
    mutedText: '#6b5066',
    border: '#efdbe9',
    chart: ['#c23385', '#6c55cc', '#12908f', '#c4770e', '#937d8f'],
  },
  defaultDark: dark,
  deepOcean: {
    mode: 'dark',
    primary: '#62ccf5',
    background: '#061726',
    paper: '#0c2438',
    text: '#e3f1fa',
    mutedText: '#9bb8cc',
    border: '#1b3a54',
    chart: ['#4cc0f0', '#ffa07a', '#6fe0b5', '#c3a6ff', '#7f9db3'],
  },
  slate: {
    mode: 'dark',
    primary: '#f5c26b',
    background: '#20252c',
    paper: '#2a3039',
    text: '#eef1f4',
    mutedText: '#b4bdc9',
    border: '#3d4552',
    chart: ['#f0b654', '#7db8f2', '#8ad4a0', '#ee96a6', '#98a3b3'],
  },
};

export const themeNames = Object.keys(builtInThemes);

/** The built-in themes with the integrator's, whose missing colours come from the default of their mode. */
export function resolveThemes(added: Record<string, Partial<ThemeColors>>): Record<string, ThemeColors> {
  const completed = Object.entries(added).map(([name, colors]): [string, ThemeColors] => {
    const builtIn = themeNames.includes(name) ? builtInThemes[name] : undefined;
    const base =
      builtIn && (colors.mode ?? builtIn.mode) === builtIn.mode
        ? builtIn
        : colors.mode === 'dark'
          ? dark
          : light;
    return [
      name,
      { ...base, chart: [colors.primary ?? (base.chart[0] as string), ...base.chart.slice(1)], ...colors },
    ];
  });
  return { ...builtInThemes, ...Object.fromEntries(completed) };
}
