import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Fields side by side, as many as fit. */
export function FieldRow({ least = 200, children }: { least?: number; children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2.5,
        gridTemplateColumns: `repeat(auto-fit, minmax(min(${least}px, 100%), 1fr))`,
      }}
    >
      {children}
    </Box>
  );
}
