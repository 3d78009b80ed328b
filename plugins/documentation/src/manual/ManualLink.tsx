import { useRouteAddress } from '@dashloom/core';
import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { manual } from './manual';
import { isOutside, resolveLink } from './parse';

interface ManualLinkProps {
  /** The file that holds the link. */
  from: string;
  href: string;
  children: ReactNode;
}

/** A link to a file that is no page of the manual is only its text. */
export function ManualLink({ from, href, children }: ManualLinkProps): ReactNode {
  const addressOf = useRouteAddress();
  if (isOutside(href))
    return (
      <Link href={href} target="_blank" rel="noopener noreferrer">
        {children}
      </Link>
    );
  const { path, hash } = resolveLink(from, href);
  const target = manual.find((file) => file.path === path);
  const address = target && addressOf('manual', target.params);
  return address ? (
    <Link component={RouterLink} to={address + hash}>
      {children}
    </Link>
  ) : (
    children
  );
}
