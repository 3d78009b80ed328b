import type { Runtime } from '../../client/Runtime';
import type { createRouter } from './createRouter';
import { mayOpen } from './useMayOpen';

/** Takes a visit to "/" home before anything is rendered. `Home` would do so only after the whole shell had been, for nothing. */
export async function startAtHome(
  { app: { home, routes }, session }: Runtime,
  router: ReturnType<typeof createRouter>,
): Promise<void> {
  const {
    matches,
    location: { search, hash },
  } = router.state;
  const route = matches.at(-1)?.route;
  const roles = session.getSnapshot().context.session?.user.role ?? [];
  if (home && route?.path === '/' && !route.handle && mayOpen(routes, roles, home))
    await router.navigate(home.includes('?') ? home : home + search + hash, { replace: true });
}
