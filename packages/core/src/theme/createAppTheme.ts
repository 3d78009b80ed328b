import {
  alpha,
  createTheme,
  getContrastRatio,
  lighten,
  type Shadows,
  type SimplePaletteColorOptions,
  type Theme,
  type TypographyStyle,
} from '@mui/material/styles';
import { componentStyles } from './componentStyles';
import type { ThemeColors } from './themes';

declare module '@mui/material/styles' {
  interface Palette {
    /** The colours of chart series, in order. */
    chart: string[];
  }
  interface PaletteOptions {
    chart?: string[];
  }
}

const statusColors = {
  light: { success: '#14713d', warning: '#8f5200', error: '#b8241f', info: '#0b62a8' },
  dark: { success: '#66d69a', warning: '#f5bd5c', error: '#ff9c94', info: '#80c3ff' },
};

const heading = (size: number, letterSpacing: string): TypographyStyle => ({
  fontSize: `${size / 16}rem`,
  fontWeight: 650,
  lineHeight: 1.3,
  letterSpacing,
});

export function createAppTheme(colors: ThemeColors, direction: 'ltr' | 'rtl', animations: boolean): Theme {
  const { mode, primary, background, paper, text, mutedText, border, chart } = colors;
  const withText = (main: string): SimplePaletteColorOptions => ({
    main,
    // A filled button takes this shade under the pointer. On a dark page a darker one would look disabled.
    ...(mode === 'dark' && { dark: lighten(main, 0.3) }),
    contrastText: getContrastRatio(main, '#ffffff') >= 4.5 ? '#ffffff' : '#0b0d14',
  });
  const status = statusColors[mode];
  const floating = `0 0 0 1px ${border}, 0 12px 32px -8px ${alpha('#0b0d14', mode === 'dark' ? 0.6 : 0.18)}`;
  // Spacing out Arabic letters breaks their joins.
  const tracking = (em: number): string => (direction === 'rtl' ? '0' : `${em}em`);

  return createTheme({
    direction,
    breakpoints: { values: { xs: 0, sm: 600, md: 960, lg: 1280, xl: 1920 } },
    shape: { borderRadius: 8 },
    shadows: ['none', ...Array<string>(24).fill(floating)] as Shadows,
    palette: {
      mode,
      chart,
      primary: withText(primary),
      secondary: withText(mutedText),
      success: withText(status.success),
      // The light form is for stars, which need less contrast than text.
      warning: { ...withText(status.warning), light: mode === 'dark' ? status.warning : '#c77c02' },
      error: withText(status.error),
      info: withText(status.info),
      background: { default: background, paper },
      text: { primary: text, secondary: mutedText },
      divider: border,
      action: {
        active: mutedText,
        hover: alpha(text, 0.05),
        selected: alpha(primary, 0.1),
        focus: alpha(text, 0.09),
        selectedOpacity: 0.1,
      },
    },
    typography: {
      fontFamily: '"Inter Variable", "Noto Sans Arabic Variable", system-ui, sans-serif',
      h1: heading(24, tracking(-0.02)),
      h2: heading(20, tracking(-0.015)),
      h3: heading(16, tracking(-0.01)),
      h4: heading(14, '0'),
      h5: heading(13, '0'),
      h6: heading(12, '0'),
      subtitle1: { fontSize: '1rem', lineHeight: 1.5 },
      subtitle2: { fontSize: '0.8125rem', fontWeight: 600 },
      body1: { fontSize: '0.875rem', lineHeight: 1.5 },
      body2: { fontSize: '0.8125rem', lineHeight: 1.5 },
      caption: { fontSize: '0.75rem', lineHeight: 1.5 },
      overline: { fontSize: '0.6875rem', fontWeight: 650, lineHeight: 1.5, letterSpacing: tracking(0.06) },
      button: { fontSize: '0.875rem', fontWeight: 560, textTransform: 'none' },
    },
    transitions: animations
      ? {}
      : {
          create: () => 'none',
          duration: {
            enteringScreen: 0,
            leavingScreen: 0,
            standard: 0,
            short: 0,
            shorter: 0,
            shortest: 0,
            complex: 0,
          },
        },
    components: componentStyles(colors, animations),
  });
}
