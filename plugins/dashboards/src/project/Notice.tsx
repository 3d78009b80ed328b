import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';

/** An empty state that fits the smallest card. */
export function Notice({ title, text }: { title: string; text?: string }): ReactElement {
  return (
    <Stack role="status" sx={{ flex: 1, justifyContent: 'center', gap: 0.5, textAlign: 'center' }}>
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      {text && (
        <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
          {text}
        </Typography>
      )}
    </Stack>
  );
}
