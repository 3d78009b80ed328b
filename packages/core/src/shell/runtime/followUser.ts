import type { Connection } from '../../api/Connection';
import { draftsKey } from '../../client/draftsKey';
import type { Runtime } from '../../client/Runtime';
import { forgetStored } from '../../client/StoredValue';
import { UserScope } from '../../client/UserScope';
import { setLocked } from '../auth/lock';
import { SESSION_MESSAGE } from './reportSession';

const GUEST = 'guest';

/** Gives each user a scope of their own, and clears the shell of the last one's traces. Returns the current scope's getter. */
export function followUser(
  { app, session, settings, navbar, panels, notices }: Runtime,
  connection: Connection,
): () => UserScope {
  function open(userId: string): UserScope {
    return new UserScope(userId, {
      connection,
      token: () => session.getSnapshot().context.session?.token,
      onRefused: () => session.send({ type: 'TOKEN_REFUSED', userId }),
    });
  }

  let scope = open(GUEST);
  let accountSettings: unknown;
  session.subscribe((state) => {
    const user = state.context.session?.user;
    const userId = user?.uuid ?? GUEST;
    const isNew = userId !== scope.userId;
    // A provider may leave the page to sign out, before the session has ended here.
    if (state.matches('signingOut')) forgetStored(draftsKey(app.id, userId));
    if (isNew) {
      scope.end();
      // Every visit starts as the guest's, so leaving that scope ends no session.
      if (scope.userId !== GUEST) forgetStored(draftsKey(app.id, scope.userId));
      // A lock ends with its session. One that outlived a session gives way to the next sign-in.
      const { login, register } = state.context;
      if (scope.userId !== GUEST || login.success || register.success) setLocked(app.id, false);
      scope = open(userId);
      navbar.send({ type: 'RESET_ITEMS' });
      navbar.send({ type: 'CLOSE_MOBILE' });
      panels.send({ type: 'CLOSE_ALL' });
      notices.send({ type: 'CLEAR', keep: SESSION_MESSAGE });
    }
    if (isNew || user?.data.settings !== accountSettings) {
      accountSettings = user?.data.settings;
      settings.send(user ? { type: 'LOAD_ACCOUNT', settings: accountSettings } : { type: 'SIGNED_OUT' });
    }
  });
  return () => scope;
}
