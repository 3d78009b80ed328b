import type { Connection } from '../../api/Connection';
import type { Runtime } from '../../client/Runtime';

/** The backend's code loads with the layout or the first call, so the sign-in page does not wait for it. */
export function lazyConnection(
  current: () => Runtime,
  catchUp: () => void,
): Connection & { open: () => Promise<Connection> } {
  let loading: Promise<Connection> | undefined;
  async function connect(): Promise<Connection> {
    const { app, session, scope, isMemoryOnly } = current();
    /** A provider can take seconds to sign out, and the backend has ended the session by then. */
    function currentToken(): string | undefined {
      const { value, context } = session.getSnapshot();
      return value === 'signingOut' || context.session?.user.mustEnrol ? undefined : context.session?.token;
    }
    const caller = (): unknown => currentToken() && scope();
    return (await app.loadBackend())({
      currentUserId: () => scope().userId,
      currentRoles: () => session.getSnapshot().context.session?.user.role ?? [],
      currentToken,
      watchUser(listener) {
        let known = caller();
        session.subscribe(() => {
          if (known === caller()) return;
          known = caller();
          listener();
        });
      },
      onChange: (tables) => scope().refresh(tables),
      onMissed: catchUp,
      onMemoryOnly: () => isMemoryOnly.set(true),
    });
  }
  const open = (): Promise<Connection> => (loading ??= connect());
  return { open, fetch: async (path, init) => (await open()).fetch(path, init) };
}
