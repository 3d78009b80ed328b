import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import type { ConnectionEvents } from '../../api/Connection';
import type { Runtime } from '../../client/Runtime';
import type { AuthProvider, Session } from '../../machines/AuthProvider';
import { sessionMachine } from '../../machines/sessionMachine';
import { lazyConnection } from '../runtime/lazyConnection';

test('the stream of changes loses its token when a sign-out starts, however long the provider takes', async () => {
  const slow = {
    restore: async () => undefined,
    signOut: () => new Promise(() => {}),
  } as unknown as AuthProvider;
  const session = createActor(sessionMachine, {
    input: { providers: { slow }, report: vi.fn(), end: vi.fn(), timeout: 10_000 },
  }).start();
  session.send({
    type: 'SET_USER',
    session: { provider: 'slow', user: {}, token: 'live', expiresAt: Infinity } as Session,
  });
  const tokens: unknown[] = [];
  function connect({ currentToken, watchUser }: ConnectionEvents): object {
    tokens.push(currentToken());
    watchUser(() => tokens.push(currentToken()));
    return { fetch: vi.fn() };
  }
  const scope = {};
  const runtime = { app: { loadBackend: async () => connect }, session, scope: () => scope };
  await lazyConnection(() => runtime as unknown as Runtime, vi.fn()).fetch('/');

  session.send({ type: 'SIGN_OUT' });
  session.stop();
  expect(tokens).toEqual(['live', undefined]);
});
