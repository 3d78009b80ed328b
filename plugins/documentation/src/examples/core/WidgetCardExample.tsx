import { useFormats, WidgetCard } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';

export default function WidgetCardExample(): ReactElement {
  const formats = useFormats();
  return (
    <Box sx={{ maxWidth: 320 }}>
      <WidgetCard title="Revenue" subtitle="This quarter">
        <Typography variant="h1" component="p">
          {formats.money(48250, 'EUR')}
        </Typography>
      </WidgetCard>
    </Box>
  );
}
