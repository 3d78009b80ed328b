import type { Connection } from '../../api/Connection';
import { DraftStorage } from '../../client/DraftStorage';
import type { Runtime } from '../../client/Runtime';
import { StoredValue } from '../../client/StoredValue';
import { UnsavedWork } from '../../client/UnsavedWork';
import { UserScope } from '../../client/UserScope';
import { followUnsaved } from './followUnsaved';
import { SESSION_MESSAGE } from './reportSession';
import { lockedUser } from './sessionEnd';

const GUEST = 'guest';

/** Gives each user a scope of their own, and clears the shell of the last one's traces. Returns the current scope's getter. */
export function followUser(runtime: Runtime, connection: Connection): () => UserScope {
  const { app, session, settings, navbar, panels, notices, lastEnd } = runtime;
  function open(userId: string): UserScope {
    return new UserScope(userId, {
      connection,
      isCrossOrigin: new URL(app.backend.url, location.href).origin !== location.origin,
      token: () => session.getSnapshot().context.session?.token,
      onRefused: () => session.send({ type: 'TOKEN_REFUSED', userId }),
      unsaved: new UnsavedWork(DraftStorage.of(app.id, userId)),
    });
  }

  let scope = open(GUEST);
  let shown: { userId?: string; settings?: unknown } = {};
  const { language, direction, theme, layout } = new StoredValue(`${app.id}:appearance`).get();
  const lastSeen = { uuid: '', settings: { language, direction, theme, layout } };
  /** The lock screen keeps its user's language and theme, and so does the one for a server that is away. */
  function showSettings(): void {
    const { session: current, unchecked } = session.getSnapshot().context;
    const absent = unchecked ? lastSeen : lockedUser(runtime);
    const owner = current ? { uuid: current.user.uuid, ...current.user.data } : absent;
    if (owner?.uuid === shown.userId && owner?.settings === shown.settings) return;
    shown = { userId: owner?.uuid, settings: owner?.settings };
    settings.send(owner ? { type: 'LOAD_ACCOUNT', settings: owner.settings } : { type: 'SIGNED_OUT' });
  }
  lastEnd.subscribe(showSettings);
  session.subscribe((state) => {
    const user = state.context.session?.user;
    const userId = user?.uuid ?? GUEST;
    const isNew = userId !== scope.userId;
    // A provider may leave the page to sign out, before the session has ended here.
    // Every visit starts as the guest's, so leaving that scope ends no session.
    if (scope.userId !== GUEST && (isNew || state.matches('signingOut') || user?.mustEnrol)) {
      if (state.context.endedOnRequest) scope.unsaved.storage.erase();
      else scope.unsaved.keep('sessionEnd');
    }
    if (isNew) {
      scope.end();
      scope = open(userId);
      navbar.send({ type: 'RESET_ITEMS' });
      navbar.send({ type: 'CLOSE_MOBILE' });
      panels.send({ type: 'CLOSE_ALL' });
      // Why the last session ended is no news to someone who has just signed in.
      notices.send({
        type: 'CLEAR',
        keep: state.context.login.success && user ? undefined : SESSION_MESSAGE,
      });
    }
    showSettings();
  });
  followUnsaved(runtime);
  return () => scope;
}
