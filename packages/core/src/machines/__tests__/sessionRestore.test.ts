import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ApiError } from '../../api/ApiError';
import { SessionExpired } from '../AuthProvider';
import { guest, later, never, provider, remembering, sessionOf, start, TIMEOUT } from './startSession';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('on start', () => {
  it('becomes a guest, silently, where no provider has a session', async () => {
    const { state, reports } = await start({ jwt: provider() });
    expect(state()).toEqual(guest);
    expect(reports).toEqual([]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('signs in with a stored session, and says so before and after', async () => {
    const { state, context, reports } = await start({
      jwt: provider(),
      auth0: remembering(sessionOf('ada')),
    });
    expect(state()).toBe('signedIn');
    expect(context().session).toMatchObject({ provider: 'auth0', user: { uuid: 'ada' } });
    expect(reports).toEqual(['auth0 restoring', 'auth0 restored']);
  });

  it('waits for every provider, and prefers the first that is listed', async () => {
    const slow = provider({ restore: () => later(1000, sessionOf('first')) });
    const { state, context } = await start({ slow, quick: remembering(sessionOf('second')) });
    expect(state()).toBe('checking');
    await vi.advanceTimersByTimeAsync(1000);
    expect(context().session.user.uuid).toBe('first');
  });

  it('gives up on a provider that hangs, and keeps what the others found', async () => {
    const { state, reports } = await start({
      stuck: provider({ restore: never }),
      jwt: remembering(sessionOf('ada')),
    });
    await vi.advanceTimersByTimeAsync(TIMEOUT - 1);
    expect(state()).toBe('checking');
    await vi.advanceTimersByTimeAsync(1);
    expect(state()).toBe('signedIn');
    expect(reports).toContain('stuck timedOut');
  });

  it('hears nothing more from a provider that it gave up on', async () => {
    const restore = (onFound) => later(2 * TIMEOUT).then(() => (onFound(), sessionOf('late')));
    const { state, reports } = await start({ slow: provider({ restore }) });
    await vi.advanceTimersByTimeAsync(3 * TIMEOUT);
    expect(state()).toEqual(guest);
    expect(reports).toEqual(['slow timedOut']);
  });

  it.each([
    ['expired', () => Promise.reject(new SessionExpired())],
    ['expired', async () => sessionOf('ada', 0)],
    ['restoreFailed', () => Promise.reject(new Error('Offline'))],
  ])('becomes a guest and reports only "%s" for a session that is no good', async (kind, restore) => {
    const { state, reports } = await start({ jwt: provider({ restore }) });
    expect(state()).toEqual(guest);
    expect(reports).toEqual([`jwt ${kind}`]);
  });

  it('stays a guest when another tab signs out during the check', async () => {
    const { state, send, reports } = await start({
      jwt: provider({ restore: () => later(100, sessionOf('ada')) }),
    });
    await send({ type: 'REMOVE_USER' });
    await vi.advanceTimersByTimeAsync(100);
    expect(state()).toEqual(guest);
    expect(reports).toEqual([]);
  });
});

describe('a stored session that gets no answer', () => {
  const failing = (...outcomes) =>
    provider({
      async restore(onFound) {
        onFound();
        const outcome = outcomes.shift();
        if (outcome instanceof Error) throw outcome;
        return outcome;
      },
    });
  const away = new ApiError(503, 'unavailable', 'The database is away.');

  it.each([away, new ApiError(0, 'network', 'No answer')])(
    'is kept for a retry after $status',
    async (error) => {
      const jwt = failing(error, sessionOf('ada'));
      const { state, send } = await start({ jwt });
      expect(state()).toBe('unreachable');
      await send({ type: 'RECHECK' });
      expect(state()).toBe('signedIn');
      expect(jwt.signOut).not.toHaveBeenCalled();
    },
  );

  it('is kept when the check hangs', async () => {
    const { state } = await start({ jwt: failing(never()) });
    await vi.advanceTimersByTimeAsync(TIMEOUT);
    expect(state()).toBe('unreachable');
  });

  it('can be signed out of', async () => {
    const jwt = failing(away);
    const { state, send, endings } = await start({ jwt });
    await send({ type: 'SIGN_OUT' });
    expect([state(), endings]).toEqual([guest, ['signOut undefined']]);
    expect(jwt.signOut).toHaveBeenCalledWith(true);
  });
});
