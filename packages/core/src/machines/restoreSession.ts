import { SessionExpired, type AuthProvider, type Session } from './AuthProvider';

export interface SessionReport {
  kind:
    'restoring' | 'restored' | 'restoreFailed' | 'timedOut' | 'expired' | 'refused' | 'saved' | 'saveFailed';
  provider: string;
  error?: unknown;
}

export interface SessionEffects {
  /** By id. Where several restore a session, the first wins. */
  providers: Record<string, AuthProvider>;
  report: (report: SessionReport) => void;
  /** How long a provider may keep the splash screen up, in milliseconds. */
  timeout: number;
}

const TIMED_OUT = Symbol('timed out');

async function restoreFrom(
  id: string,
  provider: AuthProvider,
  { report, timeout }: SessionEffects,
): Promise<Session | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAwaited = true;
  const deadline = new Promise<typeof TIMED_OUT>(
    (resolve) => (timer = setTimeout(resolve, timeout, TIMED_OUT)),
  );
  try {
    const restored = await Promise.race([
      provider.restore(() => {
        if (isAwaited) report({ kind: 'restoring', provider: id });
      }),
      deadline,
    ]);
    if (restored === TIMED_OUT) report({ kind: 'timedOut', provider: id });
    else if (restored && restored.expiresAt <= Date.now()) report({ kind: 'expired', provider: id });
    else return restored && { ...restored, provider: id };
  } catch (error) {
    report({ kind: error instanceof SessionExpired ? 'expired' : 'restoreFailed', provider: id, error });
  } finally {
    isAwaited = false;
    clearTimeout(timer);
  }
  return undefined;
}

/** Asks every provider at once. One that fails or hangs is reported, and does not hold up the rest. */
export async function restoreSession(effects: SessionEffects): Promise<Session | undefined> {
  const sessions = await Promise.all(
    Object.entries(effects.providers).map(([id, provider]) => restoreFrom(id, provider, effects)),
  );
  const session = sessions.find(Boolean);
  if (session) effects.report({ kind: 'restored', provider: session.provider });
  return session;
}
