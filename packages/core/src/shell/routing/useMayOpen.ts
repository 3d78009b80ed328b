import { matchRoutes } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import { useRoles } from '../../client/useSession';
import { isPermitted } from '../../manifest/permission';

const MAX_REDIRECTS = 8;

/** Whether an address ends on a page that the user may open. Asking first is what keeps redirects from looping. */
export function useMayOpen(): (address: string | undefined) => address is string {
  const { routes } = useRuntime().app;
  const roles = useRoles();
  function mayOpen(address: string | undefined, redirects = 0): boolean {
    const route = address === undefined ? undefined : matchRoutes(routes, address)?.[0]?.route;
    if (!route || !isPermitted(route.permission, roles)) return false;
    return !route.redirect || (redirects < MAX_REDIRECTS && mayOpen(route.redirect, redirects + 1));
  }
  return (address): address is string => mayOpen(address);
}
