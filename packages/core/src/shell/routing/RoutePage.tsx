import type { ReactElement } from 'react';
import { createPath, useLocation } from 'react-router-dom';
import type { ClientRoute } from '../../client/ClientApp';
import { useRoles } from '../../client/useSession';
import { valueAt } from '../../manifest/json';
import { isPermitted } from '../../manifest/permission';
import { PluginComponent } from '../../ui/PluginComponent';
import { Redirect } from './Redirect';
import { useMayOpen } from './useMayOpen';

/** A route behind its guard. */
export function RoutePage({ route }: { route: ClientRoute }): ReactElement {
  const roles = useRoles();
  const location = useLocation();
  const mayOpen = useMayOpen();

  if (isPermitted(route.permission, roles)) {
    if (route.redirect) return <Redirect to={route.redirect + location.search + location.hash} />;
    return <PluginComponent entry={route} resetKey={location.pathname} />;
  }
  // The address to return to is in the history entry and not in the URL, so no link from outside can set it.
  if (roles.length === 0) return <Redirect to="/login" state={{ from: createPath(location) }} />;
  const from = valueAt(location.state, ['from']);
  return <Redirect to={typeof from === 'string' && /^\/[^/\\]/.test(from) && mayOpen(from) ? from : '/'} />;
}
