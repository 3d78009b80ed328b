import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';

export function Address({ title, lines }: { title: string; lines: string[] }): ReactElement {
  return (
    <Box
      component="address"
      sx={{ flex: '1 1 200px', fontStyle: 'normal', overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}
    >
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
        {title}
      </Typography>
      {lines.filter(Boolean).map((line, index) => (
        <div key={index}>
          <bdi>{line}</bdi>
        </div>
      ))}
    </Box>
  );
}
