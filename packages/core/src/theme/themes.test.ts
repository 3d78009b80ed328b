import { getContrastRatio } from '@mui/material/styles';
import { describe, expect, it } from 'vitest';
import { createAppTheme } from './createAppTheme';
import { resolveThemes, themeNames } from './themes';

function luminance(color) {
  const [red, green, blue] = color.match(/\w\w/g).map((pair) => {
    const channel = parseInt(pair, 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function expectContrast(color, ground, least) {
  const levels = [color, ground].map((each) => luminance(each) + 0.05);
  expect(Math.max(...levels) / Math.min(...levels), `${color} on ${ground}`).toBeGreaterThanOrEqual(least);
}

describe.each(themeNames)('the theme "%s"', (name) => {
  const { palette } = createAppTheme(resolveThemes({})[name], 'ltr', true);
  const accents = ['primary', 'success', 'warning', 'error', 'info'].map((key) => palette[key]);

  it('holds AA contrast for text, muted text, its accent and status colours', () => {
    for (const color of [palette.text.primary, palette.text.secondary, ...accents.map(({ main }) => main)]) {
      expectContrast(color, palette.background.default, 4.5);
      expectContrast(color, palette.background.paper, 4.5);
    }
  });

  it('holds AA contrast for the text of filled buttons', () => {
    for (const { main, contrastText } of accents) expectContrast(contrastText, main, 4.5);
  });

  it('sets a filled button further off from the page under the pointer', () => {
    const fromPage = (color) => getContrastRatio(color, palette.background.default);
    for (const { main, dark } of accents) expect(fromPage(dark)).toBeGreaterThan(fromPage(main));
  });

  it('sets each chart series off from the paper by 3:1', () => {
    for (const color of palette.chart) expectContrast(color, palette.background.paper, 3);
  });
});

describe('themes', () => {
  const builtIn = resolveThemes({});

  it('are ten', () => {
    expect(themeNames.join(' ')).toBe(
      'default legacy sunset greeny beach tech sweetHues defaultDark deepOcean slate',
    );
  });

  it('of the integrator are completed from the default of their mode, and lead charts with their accent', () => {
    const { own } = resolveThemes({ own: { mode: 'dark', primary: '#ffcc00' } });
    const { chart, ...dark } = builtIn.defaultDark;
    expect(own).toEqual({ ...dark, primary: '#ffcc00', chart: ['#ffcc00', ...chart.slice(1)] });
  });

  it('that are built in can be changed in part, or turned to the other mode whole', () => {
    const { slate, beach } = resolveThemes({ slate: { border: '#000000' }, beach: { mode: 'dark' } });
    expect(slate).toEqual({ ...builtIn.slate, border: '#000000' });
    expect(beach).toEqual(builtIn.defaultDark);
  });
});
