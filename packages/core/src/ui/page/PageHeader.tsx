import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export interface PageHeaderProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** The page's main buttons. */
  actions?: ReactNode;
}

export function PageHeader({
  title,
  subtitle,
  actions,
  lead,
}: PageHeaderProps & { lead?: ReactNode }): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      {lead}
      <Box sx={{ flex: '1000 1 120px', minWidth: 0 }}>
        <Typography variant="h1" sx={{ overflowWrap: 'anywhere', fontSize: { xs: '1.25rem', sm: '1.5rem' } }}>
          {title}
        </Typography>
        {subtitle && (
          <Typography color="textSecondary" component="div" sx={{ mt: 0.25 }}>
            {subtitle}
          </Typography>
        )}
      </Box>
      {actions && (
        // It grows only on a row of its own, where a search box can use the room.
        <Box sx={{ flexGrow: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          {actions}
        </Box>
      )}
    </Box>
  );
}
