import { ApiError } from '../../api/ApiError';
import type { Runtime } from '../../client/Runtime';
import type { Session } from '../../machines/AuthProvider';
import type { Grant } from '../../endpoints/generated';
import { expiryOf, JWT, storeToken, type SendToCore } from './jwtProvider';

const RENEW_EVERY = 10 * 60_000;
const SHORTEST_PAUSE = 5000;

/** The session with a later token, which other tabs get too. An earlier end that its provider has set still holds. */
export function withToken({ app }: Runtime, session: Session, token: string): Session {
  if (session.provider === JWT) storeToken(app.id, token);
  const endsWithToken = session.expiresAt === expiryOf(session.token);
  return { ...session, token, expiresAt: endsWithToken ? expiryOf(token) : session.expiresAt };
}

/** Picks up what was changed elsewhere, so that the next save here does not undo it. Only use renews the session. */
export async function refreshUser(runtime: Runtime, send: SendToCore, isInUse: boolean): Promise<void> {
  const { session } = runtime;
  const before = session.getSnapshot().context.session;
  if (!before || !session.getSnapshot().matches('signedIn')) return;
  try {
    const { user: stored, access_token: token } = (await send('renewToken', {}, before.token)) as Grant;
    const now = session.getSnapshot();
    const current = now.context.session;
    if (!now.matches('signedIn') || current?.token !== before.token) return;
    // Another provider may keep the user's data itself, but never the roles.
    const isStoredCurrent = before.provider === JWT && current === before && now.context.saving === 0;
    const user = isStoredCurrent
      ? stored
      : { ...current.user, role: stored.role, mustEnrol: stored.mustEnrol };
    const renewed = isInUse && token ? withToken(runtime, current, token) : current;
    session.send({ type: 'SET_USER', session: { ...renewed, user } });
  } catch (error) {
    const isStillInUse = session.getSnapshot().context.session?.token === before.token;
    if (error instanceof ApiError && error.status === 401 && isStillInUse)
      session.send({ type: 'TOKEN_REFUSED', userId: before.user.uuid });
  }
}

/** A key, a click or a scroll renews the token: every ten minutes, or halfway through a shorter life. */
export function renewWhileInUse(runtime: Runtime, send: SendToCore): void {
  let token: string | undefined;
  let dueAt = Infinity;
  function schedule(): void {
    const left = token ? expiryOf(token) - Date.now() : Infinity;
    dueAt = Date.now() + Math.max(SHORTEST_PAUSE, Math.min(RENEW_EVERY, left / 2));
  }
  runtime.session.subscribe(({ context }) => {
    if (context.session?.token === token) return;
    token = context.session?.token;
    schedule();
  });
  function onUse(): void {
    if (Date.now() < dueAt) return;
    schedule();
    void refreshUser(runtime, send, true);
  }
  for (const type of ['keydown', 'input', 'pointerdown', 'wheel'])
    addEventListener(type, onUse, { capture: true, passive: true });
}
