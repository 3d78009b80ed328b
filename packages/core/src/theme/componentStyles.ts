import { alpha, type ThemeOptions } from '@mui/material/styles';
import type { ThemeColors } from './themes';

/** Quiet borders and soft radii in place of MUI's shadows and ripples. */
export function componentStyles(
  { mode, primary, paper, text, mutedText, border, background }: ThemeColors,
  animations: boolean,
): ThemeOptions['components'] {
  const focusRing = { outline: `2px solid ${primary}`, outlineOffset: 2 };
  const innerFocusRing = { '&.Mui-focusVisible': { ...focusRing, outlineOffset: -2 } };
  const controlBorder = alpha(mutedText, 0.45);
  return {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: {
          minHeight: 40,
          paddingInline: 16,
          lineHeight: 1.3,
          flexShrink: 0,
          variants: [
            { props: { variant: 'outlined', color: 'inherit' }, style: { borderColor: controlBorder } },
            {
              props: { variant: 'contained' },
              style: { '&.Mui-disabled': { backgroundColor: alpha(primary, 0.14) } },
            },
          ],
        },
        sizeSmall: { minHeight: 32, paddingInline: 12, fontSize: '0.8125rem' },
      },
    },
    MuiIconButton: { styleOverrides: { root: { borderRadius: 8, padding: 8 }, sizeSmall: { padding: 6 } } },
    MuiSvgIcon: {
      styleOverrides: { root: { fontSize: '1.375rem' }, fontSizeSmall: { fontSize: '1.25rem' } },
    },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' }, rounded: { borderRadius: 12 } } },
    MuiBackdrop: {
      styleOverrides: {
        root: {
          variants: [
            {
              props: { invisible: false },
              style: { backgroundColor: alpha('#0b0d1f', mode === 'dark' ? 0.6 : 0.36) },
            },
          ],
        },
      },
    },
    MuiCard: { defaultProps: { variant: 'outlined' } },
    MuiLink: {
      styleOverrides: {
        root: { fontWeight: 560, textUnderlineOffset: 3, borderRadius: 2, '&:focus-visible': focusRing },
      },
    },
    MuiOutlinedInput: {
      styleOverrides: {
        root: {
          backgroundColor: paper,
          '&:hover:not(.Mui-focused, .Mui-error) fieldset': { borderColor: mutedText },
        },
        notchedOutline: { borderColor: controlBorder },
        input: { '&::placeholder': { color: mutedText, opacity: 1 } },
      },
      defaultProps: { size: 'small' },
    },
    MuiInputBase: { styleOverrides: { root: { minHeight: 40 } } },
    MuiFormLabel: {
      styleOverrides: { root: { fontSize: '0.8125rem', fontWeight: 560, color: text, marginBottom: 6 } },
    },
    MuiFormHelperText: { styleOverrides: { root: { marginInline: 0 } } },
    MuiPopover: { defaultProps: { transitionDuration: animations ? 120 : 0 } },
    MuiMenu: {
      defaultProps: { transitionDuration: animations ? 120 : 0 },
      styleOverrides: { paper: { marginTop: 4, minWidth: 200 }, list: { padding: 6 } },
    },
    MuiMenuItem: {
      styleOverrides: {
        root: {
          borderRadius: 6,
          gap: 12,
          paddingInline: 10,
          minHeight: 40,
          '@media (min-width: 600px)': { minHeight: 36 },
          ...innerFocusRing,
        },
      },
    },
    MuiListItemButton: { styleOverrides: { root: { borderRadius: 8, gap: 12, ...innerFocusRing } } },
    MuiTab: { styleOverrides: { root: { minWidth: 0, ...innerFocusRing } } },
    MuiToggleButton: {
      styleOverrides: {
        root: {
          color: mutedText,
          '&.Mui-selected': { color: primary, backgroundColor: alpha(primary, 0.1) },
        },
        sizeSmall: { padding: '4px 12px' },
      },
    },
    MuiChip: { styleOverrides: { root: { borderRadius: 6, fontWeight: 500 } } },
    MuiSwitch: {
      styleOverrides: {
        root: { padding: 8 },
        track: { borderRadius: 11, backgroundColor: mutedText, opacity: 0.7 },
        thumb: { width: 16, height: 16, margin: 2, boxShadow: 'none' },
        switchBase: {
          color: paper,
          '&.Mui-checked': { color: paper },
          '&.Mui-checked + .MuiSwitch-track': { opacity: 1 },
          ...innerFocusRing,
        },
      },
    },
    MuiTableCell: {
      styleOverrides: {
        root: { borderColor: border, fontSize: '0.875rem' },
        head: { color: mutedText, fontSize: '0.75rem', fontWeight: 600, whiteSpace: 'nowrap' },
        stickyHeader: { backgroundColor: paper },
      },
    },
    MuiTooltip: {
      defaultProps: { disableInteractive: true, enterDelay: 400 },
      styleOverrides: { tooltip: { backgroundColor: text, color: background, fontSize: '0.75rem' } },
    },
    MuiDialogTitle: {
      styleOverrides: { root: { fontSize: '1.125rem', fontWeight: 650, padding: '20px 24px 12px' } },
    },
    MuiDialogActions: { styleOverrides: { root: { padding: '16px 24px' } } },
    MuiSkeleton: { defaultProps: { animation: animations && 'pulse' } },
  };
}
