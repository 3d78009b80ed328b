import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { AuthRefusal } from '../AuthProvider';
import { guest, later, never, provider, sessionOf, start, TIMEOUT } from './startSession';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each([
  ['SIGN_IN', 'signIn', 'signingIn', 'login'],
  ['REGISTER', 'register', 'registering', 'register'],
])('%s', (type, method, busy, attempt) => {
  const submit = { type, provider: 'jwt', values: { email: 'ada' } };

  it('is sent once, however often it is submitted', async () => {
    const jwt = provider({ [method]: vi.fn(never) });
    const { state, send } = await start({ jwt });
    await send(submit, submit);
    expect(state()).toEqual({ guest: busy });
    expect(jwt[method].mock.calls).toEqual([[{ email: 'ada' }]]);
  });

  it('fails when no answer comes, and can be sent again', async () => {
    const jwt = provider();
    jwt[method].mockImplementationOnce(never);
    const { state, context, send } = await start({ jwt });
    await send(submit);
    await vi.advanceTimersByTimeAsync(3 * TIMEOUT - 1);
    expect(state()).toEqual({ guest: busy });
    await vi.advanceTimersByTimeAsync(1);
    expect(state()).toEqual(guest);
    expect(context()[attempt]).toMatchObject({ success: false, error: { code: 'network' } });
    await send(submit);
    expect(state()).toBe('signedIn');
    expect(jwt.signOut).not.toHaveBeenCalled();
  });

  it('ends a session that is granted after it was reported as failed', async () => {
    const jwt = provider({ [method]: () => later(4 * TIMEOUT, sessionOf('ada')) });
    const { state, send } = await start({ jwt });
    await send(submit);
    await vi.advanceTimersByTimeAsync(4 * TIMEOUT);
    expect(state()).toEqual(guest);
    expect(jwt.signOut).toHaveBeenCalledOnce();
  });

  it('keeps the refusal of each field until a success', async () => {
    const jwt = provider();
    jwt[method].mockRejectedValueOnce(new AuthRefusal({ password: 'Check your password' }));
    const { state, context, send } = await start({ jwt });
    await send(submit);
    expect(state()).toEqual(guest);
    expect(context()[attempt]).toMatchObject({
      success: false,
      error: { fields: { password: 'Check your password' } },
    });
    await send(submit);
    expect(state()).toBe('signedIn');
    expect(context()[attempt]).toEqual({ success: true });
    expect(context().session).toMatchObject({ provider: 'jwt', token: 'token of ada' });
  });

  it('fails with a message for an unknown provider, which can be cleared', async () => {
    const { context, send } = await start({});
    await send(submit);
    expect(context()[attempt].error.message).toBe('"jwt" is not a sign-in provider.');
    await send({ type: 'CLEAR_ERRORS' });
    expect(context()[attempt]).toEqual({ success: false });
  });
});
