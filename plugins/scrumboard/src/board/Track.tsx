import { alpha, styled } from '@mui/material';

/** The row of lists, with the look of whatever is lifted and of the line where it would land. */
export const Track = styled('div')(({ theme: { palette } }) => {
  const line = {
    content: '""',
    position: 'absolute',
    borderRadius: 2,
    backgroundColor: palette.primary.main,
  } as const;
  return {
    flex: 1,
    minHeight: 0,
    display: 'flex',
    alignItems: 'flex-start',
    gap: 12,
    overflowX: 'auto',
    paddingBottom: 8,
    '& > *': {
      flex: 'none',
      display: 'flex',
      flexDirection: 'column',
      position: 'relative',
      width: 'min(288px, 78vw)',
      maxHeight: '100%',
      borderRadius: 12,
      backgroundColor: alpha(palette.text.primary, palette.mode === 'dark' ? 0.025 : 0.04),
    },
    '& li': { position: 'relative', marginBottom: 8 },
    '& [data-kind]': { userSelect: 'none', WebkitTouchCallout: 'none', touchAction: 'manipulation' },
    '& a[data-kind]': {
      display: 'block',
      borderRadius: 8,
      color: 'inherit',
      textDecoration: 'none',
      '&:hover > *': { borderColor: alpha(palette.text.secondary, 0.45) },
      '&:focus-visible': { outline: `2px solid ${palette.primary.main}` },
    },
    '& [data-lifted] > *': { opacity: 0.45 },
    '& [data-target]': { position: 'relative', scrollMargin: 48 },
    '& [data-target=card]::before': { ...line, top: -6, height: 4, insetInline: 0 },
    '& [data-target=list]::before': { ...line, insetInlineStart: -8, width: 4, insetBlock: 0 },
    '& > [data-target=list]:first-of-type::before': { insetInlineStart: 0 },
  };
});
