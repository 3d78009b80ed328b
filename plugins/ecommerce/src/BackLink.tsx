import { Icon } from '@dashloom/core';
import { Link } from '@mui/material';
import back from 'dashloom:icon/arrow_back';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';

export function BackLink({ to = '/', title }: { to: string | undefined; title: string }): ReactElement {
  return (
    <Link
      component={RouterLink}
      to={to}
      color="inherit"
      underline="hover"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.5, minHeight: 24 }}
    >
      <Icon icon={back} mirrored sx={{ fontSize: 16 }} />
      {title}
    </Link>
  );
}
