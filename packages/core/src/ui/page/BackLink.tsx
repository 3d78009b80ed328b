import { Link } from '@mui/material';
import back from 'dashloom:icon/arrow_back';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Icon } from '../Icon';

/** The way from a record's page to its list, for a page's `subtitle`. Without an address it shows nothing. */
export function BackLink({ to, title }: { to: string | undefined; title: string }): ReactNode {
  return (
    to && (
      <Link
        component={RouterLink}
        to={to}
        color="textSecondary"
        underline="hover"
        sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.5, minHeight: 24, verticalAlign: 'top' }}
      >
        <Icon icon={back} mirrored sx={{ fontSize: 16 }} />
        <bdi>{title}</bdi>
      </Link>
    )
  );
}
