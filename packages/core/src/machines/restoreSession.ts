import { ApiError } from '../api/ApiError';
import { SessionExpired, type AuthProvider, type Session } from './AuthProvider';

export interface SessionReport {
  kind:
    | 'restoring'
    | 'restored'
    | 'restoreFailed'
    | 'timedOut'
    | 'expired'
    | 'refused'
    | 'saved'
    | 'saveFailed';
  provider: string;
  error?: unknown;
}

/** How a user can ask for their session to end. */
export type Ending = 'signOut' | 'lock';

export interface SessionEffects {
  /** By id. Where several restore a session, the first wins. */
  providers: Record<string, AuthProvider>;
  report: (report: SessionReport) => void;
  /** Comes before the provider's `signOut`. A session that could not be checked is absent. */
  end: (ending: Ending, session: Session | undefined) => void;
  /** How long a provider may keep the splash screen up, in milliseconds. */
  timeout: number;
}

/** A stored session that got no answer, and so may well be valid. */
export interface Unchecked {
  provider: string;
  error: unknown;
}

export interface Restored {
  session?: Session;
  unchecked?: Unchecked;
}

const TIMED_OUT = Symbol('timed out');

const isNoAnswer = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

async function restoreFrom(
  id: string,
  provider: AuthProvider,
  { report, timeout }: SessionEffects,
): Promise<Restored> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAwaited = true;
  let wasFound = false;
  const deadline = new Promise<typeof TIMED_OUT>(
    (resolve) => (timer = setTimeout(resolve, timeout, TIMED_OUT)),
  );
  try {
    const restored = await Promise.race([
      provider.restore(() => {
        wasFound = true;
        if (isAwaited) report({ kind: 'restoring', provider: id });
      }),
      deadline,
    ]);
    if (restored === TIMED_OUT) {
      if (wasFound) return { unchecked: { provider: id, error: undefined } };
      report({ kind: 'timedOut', provider: id });
    } else if (restored && restored.expiresAt <= Date.now()) report({ kind: 'expired', provider: id });
    else return { session: restored && { ...restored, provider: id } };
  } catch (error) {
    if (isNoAnswer(error)) return { unchecked: { provider: id, error } };
    report({ kind: error instanceof SessionExpired ? 'expired' : 'restoreFailed', provider: id, error });
  } finally {
    isAwaited = false;
    clearTimeout(timer);
  }
  return {};
}

/** Asks every provider at once. One that fails or hangs does not hold up the rest. */
export async function restoreSession(effects: SessionEffects): Promise<Restored> {
  const outcomes = await Promise.all(
    Object.entries(effects.providers).map(([id, provider]) => restoreFrom(id, provider, effects)),
  );
  const found = outcomes.find(({ session }) => session) ?? outcomes.find(({ unchecked }) => unchecked) ?? {};
  if (found.session) effects.report({ kind: 'restored', provider: found.session.provider });
  return found;
}
