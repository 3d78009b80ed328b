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
  if (before?.provider !== JWT) return;
  try {
    const { user } = (await send('renewToken', {}, before.token)) as Grant;
    const now = session.getSnapshot();
    if (now.matches('signedIn') && now.context.session === before)
      session.send({ type: 'SET_USER', session: { ...before, user } });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401)
      session.send({ type: 'TOKEN_REFUSED', userId: before.user.uuid });
  }
}

/** Keeps the session and the data true to what happens outside this tab. */
export function followBrowser(runtime: Runtime, send: SendToCore): void {
  const { session, panels } = runtime;
  const refreshAll = (): void => runtime.scope().refresh(['core', ...Object.keys(runtime.app.plugins)]);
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
