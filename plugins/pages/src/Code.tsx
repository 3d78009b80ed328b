import { Box } from '@mui/material';
import type { ReactElement } from 'react';

/** An address or a line of config, which reads left to right in every language. */
export function Code({ children }: { children: string }): ReactElement {
  return (
    <Box
      component="code"
      dir="ltr"
      sx={{
        px: 1.5,
        py: 0.75,
        borderRadius: 1,
        bgcolor: 'action.hover',
        fontFamily: 'ui-monospace, monospace',
        fontSize: '0.8125rem',
        overflowWrap: 'anywhere',
      }}
    >
      {children}
    </Box>
  );
}
