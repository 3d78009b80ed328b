import { createBrowserRouter, type RouteObject } from 'react-router-dom';
import type { ClientRoute } from '../../client/ClientApp';
import type { Runtime } from '../../client/Runtime';
import { preload } from '../../client/useLoaded';
import { LeaveBlocker } from '../../ui/form/LeaveBlocker';
import { preloadEntry } from '../../ui/PluginComponent';
import { Home } from './Home';
import { isBare, loadLayout } from './layoutModule';
import { NotFound } from './NotFound';
import { Root } from './Root';
import { RoutePage } from './RoutePage';

export function createRouter(runtime: Runtime): ReturnType<typeof createBrowserRouter> {
  const { routes, publicPath } = runtime.app;
  // The last page stays up until the next one's code is in.
  const lazy = (route: ClientRoute) => async (): Promise<object> => {
    await Promise.all([
      preloadEntry(runtime, route),
      isBare(route) || preload(runtime, () => loadLayout(runtime)),
    ]);
    return {};
  };
  const children: RouteObject[] = [
    ...routes.map((route) => ({
      path: route.path,
      handle: route,
      lazy: route.component === undefined ? undefined : lazy(route),
      element: <RoutePage route={route} />,
    })),
    { path: '/', element: <Home /> },
    { path: '*', element: <NotFound /> },
  ];
  return createBrowserRouter(
    [
      {
        element: (
          <LeaveBlocker>
            <Root />
          </LeaveBlocker>
        ),
        HydrateFallback: () => null,
        children,
      },
    ],
    {
      basename: publicPath,
    },
  );
}
