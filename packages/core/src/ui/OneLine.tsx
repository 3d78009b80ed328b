import { Typography, type TypographyProps } from '@mui/material';
import type { ReactElement } from 'react';

/**
 * A user's text, cut to one line. It runs in its own direction, so it loses its end and not its start
 * among text that runs the other way, and it still lines up with that text.
 */
export function OneLine({ sx, ...props }: TypographyProps): ReactElement {
  return (
    <Typography
      noWrap
      dir="auto"
      {...props}
      // With its width contained, a long text does not widen a table's column.
      sx={[{ display: 'block', textAlign: 'left', contain: 'inline-size' }, sx ?? false].flat()}
    />
  );
}
