import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconSource } from '../Icon';

export interface EmptyStateProps {
  icon: IconSource;
  title: string;
  /** What to do next. */
  text?: string;
  action?: ReactNode;
  /** The state is all that the page holds, so its title is the page's heading. */
  fillsPage?: boolean;
  role?: 'alert' | 'status';
}

/** Stands in the middle of an area that has nothing to show, and says what to do next. */
export function EmptyState({ icon, title, text, action, fillsPage, role }: EmptyStateProps): ReactElement {
  return (
    <Box
      role={role}
      sx={{
        flex: 1,
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        justifyContent: 'center',
        gap: 1,
        px: 3,
        py: 6,
        textAlign: 'center',
      }}
    >
      <Box
        sx={{
          display: 'flex',
          p: 1.75,
          mb: 1,
          borderRadius: 2,
          bgcolor: 'action.selected',
          color: 'primary.main',
        }}
      >
        <Icon icon={icon} sx={{ fontSize: 28 }} />
      </Box>
      <Typography variant={fillsPage ? 'h1' : 'h3'} component={fillsPage ? 'h1' : 'p'}>
        {title}
      </Typography>
      {text && (
        <Typography color="textSecondary" sx={{ maxWidth: 440, overflowWrap: 'anywhere' }}>
          {text}
        </Typography>
      )}
      {action && (
        <Box sx={{ mt: 1.5, display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
          {action}
        </Box>
      )}
    </Box>
  );
}
