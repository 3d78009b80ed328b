import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { sessionMachine } from '../sessionMachine';
import { DAY, guest, provider, remembering, sessionOf, start, TIMEOUT } from './startSession';
import { unreachedStates } from './unreachedStates';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a session', () => {
  it.each([2 * DAY, 60 * DAY])('ends when its %i ms have passed with the tab open', async (lifetime) => {
    const jwt = remembering(sessionOf('ada', lifetime));
    const { state, context, reports } = await start({ jwt });
    await vi.advanceTimersByTimeAsync(lifetime - 1);
    expect(state()).toBe('signedIn');
    await vi.advanceTimersByTimeAsync(1);
    expect(context()).toMatchObject({ session: undefined, endedOnRequest: false });
    expect(reports.at(-1)).toBe('jwt expired');
    expect(jwt.signOut).toHaveBeenCalledOnce();
  });

  it('ends on waking, if it ran out while the device slept', async () => {
    const { state, send } = await start({ jwt: remembering(sessionOf('ada')) });
    await send({ type: 'WAKE' });
    expect(state()).toBe('signedIn');
    vi.setSystemTime(Date.now() + 3 * DAY);
    await send({ type: 'WAKE' });
    expect(state()).toEqual(guest);
  });

  it('that replaces another runs out at its own time', async () => {
    const { state, send } = await start({ jwt: remembering(sessionOf('ada')) });
    await send({ type: 'SET_USER', session: { ...sessionOf('bo', 1000), provider: 'jwt' } });
    await vi.advanceTimersByTimeAsync(1000);
    expect(state()).toEqual(guest);
  });

  it("ends on a 401 for its own user, but not on a late one for the last user's call", async () => {
    const { state, send, reports } = await start({ jwt: remembering(sessionOf('ada')) });
    await send({ type: 'TOKEN_REFUSED', userId: 'bo' });
    expect(state()).toBe('signedIn');
    await send({ type: 'TOKEN_REFUSED', userId: 'ada' });
    expect(state()).toEqual(guest);
    expect(reports.at(-1)).toBe('jwt refused');
  });

  it('changes hands when another tab signs in as someone else', async () => {
    const restore = vi.fn(async () => sessionOf('bo')).mockResolvedValueOnce(sessionOf('ada'));
    const { context, send } = await start({ jwt: provider({ restore }) });
    await send({ type: 'RECHECK' });
    expect(context().session.user.uuid).toBe('bo');
  });
});

it('can reach every state of a session', () => {
  const events = [
    { type: 'xstate.done.actor.restore', output: {} },
    { type: 'xstate.done.actor.restore', output: { unchecked: { provider: 'jwt' } } },
    { type: 'xstate.done.actor.signIn', output: sessionOf('ada') },
    ...['SIGN_IN', 'REGISTER', 'SIGN_OUT'].map((type) => ({ type })),
  ];
  const input = { providers: {}, report: () => undefined, end: () => undefined, timeout: TIMEOUT };
  expect(unreachedStates(sessionMachine, { input, events })).toEqual([]);
  expect(unreachedStates(sessionMachine, { input, events: events.slice(0, -1) })).toEqual(['signingOut']);
});
