import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Fields side by side, in equal widths. */
export function FieldRow({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box sx={{ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)', gap: 2 }}>
      {children}
    </Box>
  );
}
