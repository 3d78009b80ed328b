import { Typography, type TypographyProps } from '@mui/material';
import type { ReactElement } from 'react';

const line = {
  display: 'block',
  textAlign: 'left',
  // With its width contained, a long text does not widen a table's column.
  contain: 'inline-size',
  // Leaves room for the focus ring of a link inside.
  '&:focus-within': { overflow: 'clip', overflowClipMargin: '4px' },
} as const;

/**
 * A user's text, cut to one line. It runs in its own direction, so it loses its end and not its start
 * among text that runs the other way, and it still lines up with that text.
 */
export function OneLine({ sx, ...props }: TypographyProps): ReactElement {
  return <Typography noWrap dir="auto" {...props} sx={[line, sx ?? false].flat()} />;
}
