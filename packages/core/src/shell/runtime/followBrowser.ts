import { ApiError } from '../../api/ApiError';
import type { Runtime } from '../../client/Runtime';
import { onNewDay } from '../../client/useToday';
import type { Grant } from '../../services/generated';
import { readClaims } from '../../services/tokenClaims';
import { expiryOf, JWT, tokenKey, type SendToCore } from './jwtProvider';

const SYNC_INTERVAL = 30_000;

function followOtherTabs({ app, session }: Runtime): void {
  addEventListener('storage', ({ key, newValue: token, storageArea }) => {
    if (storageArea !== localStorage || (key !== null && key !== tokenKey(app.id))) return;
    const current = session.getSnapshot().context.session;
    if (!token) {
      if (current?.provider === JWT) session.send({ type: 'REMOVE_USER' });
    } else if (current && readClaims(token)?.sub === current.user.uuid) {
      session.send({ type: 'SET_USER', session: { ...current, token, expiresAt: expiryOf(token) } });
    } else if (!session.getSnapshot().matches('checking')) session.send({ type: 'RECHECK' });
  });
}

/** Picks up settings and shortcuts that were changed elsewhere, so that the next save here does not undo them. */
async function refreshUser({ session }: Runtime, send: SendToCore): Promise<void> {
  const before = session.getSnapshot().context.session;
  if (!before) return;
  try {
    const { user: stored } = (await send('renewToken', {}, before.token)) as Grant;
    // Another provider keeps the user's data itself, but never the roles.
    const user = before.provider === JWT ? stored : { ...before.user, role: stored.role };
    const now = session.getSnapshot();
    if (now.matches('signedIn') && now.context.session === before)
      session.send({ type: 'SET_USER', session: { ...before, user } });
  } catch (error) {
    const isStillInUse = session.getSnapshot().context.session?.token === before.token;
    if (error instanceof ApiError && error.status === 401 && isStillInUse)
      session.send({ type: 'TOKEN_REFUSED', userId: before.user.uuid });
  }
}

const refreshData = ({ app, scope }: Runtime): void => scope().refresh(['core', ...Object.keys(app.plugins)]);

/** After changes may have gone unheard, the user's own roles among them. */
export function catchUp(runtime: Runtime, send: SendToCore): void {
  void refreshUser(runtime, send).then(
    () => runtime.session.getSnapshot().matches('signedIn') && refreshData(runtime),
  );
}

/** Keeps the session and the data true to what happens outside this tab. */
export function followBrowser(runtime: Runtime, send: SendToCore): void {
  const { session, panels } = runtime;
  const refreshAll = (): void => refreshData(runtime);
  function sync(): void {
    if (panels.getSnapshot().context.toggles.cloudSync && !document.hidden) refreshAll();
  }

  followOtherTabs(runtime);
  onNewDay(refreshAll);
  setInterval(sync, SYNC_INTERVAL);
  addEventListener('focus', () => {
    session.send({ type: 'WAKE' });
    if (session.getSnapshot().matches('signedIn')) void refreshUser(runtime, send);
    sync();
  });
}
