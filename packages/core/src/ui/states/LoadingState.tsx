import { Box, Skeleton } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export interface LoadingStateProps {
  rows?: number;
  rowHeight?: number;
  /** Stays blank for this many milliseconds, so that a quick reply shows no flicker. */
  delay?: number;
}

/** Skeleton rows, which screen readers announce as loading. Size them like the content, so that nothing jumps. */
export function LoadingState({ rows = 4, rowHeight = 40, delay = 0 }: LoadingStateProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Box
      role="status"
      aria-busy
      aria-label={t('states.loading')}
      sx={{
        display: 'grid',
        alignContent: 'start',
        gap: 1.5,
        '@keyframes wait': { 'from, to': { opacity: 0 } },
        animation: `wait ${delay}ms`,
      }}
    >
      {Array.from({ length: rows }, (_row, index) => (
        <Skeleton key={index} variant="rounded" height={rowHeight} sx={{ bgcolor: 'action.hover' }} />
      ))}
    </Box>
  );
}
