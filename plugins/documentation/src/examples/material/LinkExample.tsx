import { useRouteAddress } from '@dashloom/core';
import { Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';

export default function LinkExample(): ReactElement {
  const address = useRouteAddress()('typography');
  return (
    <Typography>
      Links take their size from the{' '}
      {address ? (
        <Link component={RouterLink} to={address}>
          type scale
        </Link>
      ) : (
        'type scale'
      )}{' '}
      around them
    </Typography>
  );
}
