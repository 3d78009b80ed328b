import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { codeFont } from '../parts/codeFont';

/** A name, beside what it looks like. */
export function Specimen({
  name,
  detail,
  children,
}: {
  name: string;
  detail?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '100%', sm: '200px minmax(0, 1fr)' },
        alignItems: 'center',
        gap: 1,
        py: 1.5,
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <div>
        <Box component="code" dir="ltr" sx={codeFont}>
          {name}
        </Box>
        {detail && (
          <Typography variant="body2" color="textSecondary">
            {detail}
          </Typography>
        )}
      </div>
      {children}
    </Box>
  );
}
