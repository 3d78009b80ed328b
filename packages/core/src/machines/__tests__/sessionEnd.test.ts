import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DAY, guest, never, provider, remembering, sessionOf, start, TIMEOUT } from './startSession';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('signing out', () => {
  it('goes through the provider of the session alone', async () => {
    const providers = { jwt: provider(), auth0: remembering(sessionOf('ada')) };
    const { context, send } = await start(providers);
    await send({ type: 'SIGN_OUT' });
    expect(context()).toMatchObject({ session: undefined, endedOnRequest: true });
    expect(providers.auth0.signOut).toHaveBeenCalledOnce();
    expect(providers.jwt.signOut).not.toHaveBeenCalled();
  });

  it.each([
    ['fails', () => Promise.reject(new Error('Offline'))],
    ['hangs', never],
  ])('ends the session even if the provider %s', async (_name, signOut) => {
    const { state, send } = await start({ jwt: remembering(sessionOf('ada'), { signOut }) });
    await send({ type: 'SIGN_OUT' });
    await vi.advanceTimersByTimeAsync(TIMEOUT);
    expect(state()).toEqual(guest);
  });

  it('does nothing for a guest', async () => {
    const { context, send } = await start({ jwt: provider() });
    const before = context();
    await send({ type: 'SIGN_OUT' });
    expect(context()).toBe(before);
  });

  it('leaves the provider alone when the user is only removed', async () => {
    const jwt = remembering(sessionOf('ada'));
    const { state, send } = await start({ jwt });
    await send({ type: 'REMOVE_USER' });
    expect(state()).toEqual(guest);
    expect(jwt.signOut).not.toHaveBeenCalled();
  });
});

describe('the end of a session', () => {
  it('is told as an expiry where the backend is the first to see it', async () => {
    const { send, reports } = await start({ jwt: remembering(sessionOf('ada')) });
    vi.setSystemTime(Date.now() + 3 * DAY);
    await send({ type: 'TOKEN_REFUSED', userId: 'ada' });
    expect(reports.at(-1)).toBe('jwt expired');
  });

  it.each([
    [{ type: 'SIGN_OUT' }, ['signOut token of ada'], true],
    [{ type: 'LOCK' }, ['lock token of ada'], false],
    [{ type: 'TOKEN_REFUSED', userId: 'ada' }, [], false],
    [{ type: 'REMOVE_USER', onRequest: false }, [], false],
    [{ type: 'REMOVE_USER', onRequest: true }, [], true],
  ])('by %j tells the backend %j', async (event, told, endedOnRequest) => {
    const { state, send, endings, context } = await start({ jwt: remembering(sessionOf('ada')) });
    await send(event);
    expect([state(), endings, context().endedOnRequest]).toEqual([guest, told, endedOnRequest]);
  });
});
