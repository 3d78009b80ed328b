import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export function HeaderRow({
  id,
  label,
  children,
}: {
  id: string;
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Box
      sx={{
        flex: 'none',
        display: 'flex',
        alignItems: 'flex-start',
        gap: 1,
        px: 2,
        py: 0.25,
        borderBottom: 1,
        borderColor: 'divider',
        '&:has(input:focus)': { borderColor: 'primary.main' },
      }}
    >
      <Typography
        component="label"
        id={`${id}-label`}
        htmlFor={id}
        variant="body2"
        color="textSecondary"
        sx={{ flex: 'none', minWidth: 52, lineHeight: '40px' }}
      >
        {label}
      </Typography>
      {children}
    </Box>
  );
}
