import { Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useRuntime } from '../client/Runtime';

/** The logo and the title, which lead home. */
export function Brand({ logoOnly }: { logoOnly?: boolean }): ReactElement {
  const { logo, title } = useRuntime().app.brand;
  return (
    <Link
      component={RouterLink}
      to="/"
      aria-label={title}
      underline="none"
      color="textPrimary"
      sx={{ display: 'flex', alignItems: 'center', gap: 1.25, minWidth: 28 }}
    >
      <Box
        component="img"
        src={logo}
        alt=""
        sx={{ height: 28, maxWidth: logoOnly ? 28 : 120, flex: 'none', objectFit: 'contain' }}
      />
      {!logoOnly && (
        <Box
          component="bdi"
          sx={{
            typography: 'h3',
            fontSize: '1.0625rem',
            overflow: 'hidden',
            textOverflow: 'ellipsis',
            whiteSpace: 'nowrap',
          }}
        >
          {title}
        </Box>
      )}
    </Link>
  );
}
