import { useRouteAddress } from '@dashloom/core';
import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

/** Leads to the orders that a figure was computed from. */
export function PaidOrdersLink({
  filters,
  children,
}: {
  filters: { from: string; productId?: string };
  children: ReactNode;
}): ReactNode {
  const pathname = useRouteAddress()('orders');
  if (!pathname) return children;
  return (
    <Link
      component={RouterLink}
      underline="hover"
      to={{ pathname, search: String(new URLSearchParams({ status: 'paid', ...filters })) }}
    >
      {children}
    </Link>
  );
}
