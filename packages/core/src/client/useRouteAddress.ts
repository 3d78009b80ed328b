import { useCallback } from 'react';
import { fillAddress } from '../manifest/addresses';
import { isPermitted } from '../manifest/permission';
import { usePluginClient, useRuntime } from './Runtime';
import { useRoles } from './useSession';

export type RouteAddress = (
  route: string,
  params?: Record<string, string | number | undefined>,
) => string | undefined;

/**
 * The address of a route, by its key in this plugin or its full id, wherever the integrator has put it.
 * There is none if its plugin is off or the user may not open it.
 */
export function useRouteAddress(): RouteAddress {
  const { routes } = useRuntime().app;
  const plugin = usePluginClient().id;
  const roles = useRoles();
  return useCallback(
    (name, params) => {
      const ids = [`${plugin}/${name}`, name].map((id) => id.replace(/\/main$/, ''));
      const route = ids.map((id) => routes.find((candidate) => candidate.id === id)).find(Boolean);
      return route && isPermitted(route.permission, roles) ? fillAddress(route.path, params) : undefined;
    },
    [routes, plugin, roles],
  );
}

/** The address that this plugin's relative routes start from. */
export function useBasePath(): string {
  return usePluginClient().basePath.replace(/\/$/, '');
}
