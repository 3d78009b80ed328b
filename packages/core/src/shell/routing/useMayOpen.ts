import { matchRoutes } from 'react-router-dom';
import type { ClientRoute } from '../../client/ClientApp';
import { useRuntime } from '../../client/Runtime';
import { useRoles } from '../../client/useSession';
import { isPermitted } from '../../manifest/permission';

const MAX_REDIRECTS = 8;

/** Whether an address ends on a page that the user may open. Asking first is what keeps redirects from looping. */
export function mayOpen(routes: ClientRoute[], roles: string[], address?: string, redirects = 0): boolean {
  const route = address === undefined ? undefined : matchRoutes(routes, address)?.[0]?.route;
  if (!route || !isPermitted(route.permission, roles)) return false;
  return (
    !route.redirect || (redirects < MAX_REDIRECTS && mayOpen(routes, roles, route.redirect, redirects + 1))
  );
}

export function useMayOpen(): (address: string | undefined) => address is string {
  const { routes } = useRuntime().app;
  const roles = useRoles();
  return (address): address is string => mayOpen(routes, roles, address);
}
