import { describeError } from '../../client/describeError';
import type { Runtime } from '../../client/Runtime';
import type { SessionReport } from '../../machines/restoreSession';
import { JWT } from './jwtProvider';

/** Each of these messages replaces the last. */
export const SESSION_MESSAGE = 'session';

const BRIEF = 2000;

const styles = {
  restoring: { variant: 'info', autoHideDuration: BRIEF },
  restored: { variant: 'success', autoHideDuration: BRIEF },
  saved: { variant: 'success', autoHideDuration: BRIEF },
  restoreFailed: { variant: 'error' },
  saveFailed: { variant: 'error' },
  timedOut: { variant: 'warning' },
  expired: { variant: 'warning' },
  refused: { variant: 'warning' },
} as const;

export function reportSession(
  { app, texts: { i18n }, notify }: Runtime,
  { kind, provider, error }: SessionReport,
): void {
  const entry = app.authProviders.find(({ id }) => id === provider);
  const name = provider === JWT ? 'JWT' : i18n.t(entry?.title ?? provider, { ns: entry?.plugin });
  const hasOwnText = provider === JWT && (kind === 'saved' || kind === 'restoreFailed');
  notify({
    ...styles[kind],
    id: SESSION_MESSAGE,
    message: hasOwnText ? `session.jwt.${kind}` : `session.${kind}`,
    values: { provider: name, reason: error ? describeError(i18n.t, error) : '' },
  });
}
