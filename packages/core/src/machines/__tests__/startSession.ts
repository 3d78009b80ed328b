import { vi } from 'vitest';
import { createActor } from 'xstate';
import { sessionMachine } from '../sessionMachine';

export const TIMEOUT = 5000;
export const DAY = 86_400_000;
export const never = () => new Promise(() => undefined);
export const later = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));

export const sessionOf = (uuid, lifetime = 2 * DAY) => ({
  user: { uuid, from: 'jwt', role: ['admin'], data: { displayName: uuid } },
  token: `token of ${uuid}`,
  expiresAt: Date.now() + lifetime,
});

export const provider = (methods = {}) => ({
  restore: async () => undefined,
  signIn: vi.fn(async ({ email }) => sessionOf(email)),
  register: vi.fn(async ({ email }) => sessionOf(email)),
  signOut: vi.fn(async () => undefined),
  saveUserData: vi.fn(async () => undefined),
  ...methods,
});

export const remembering = (session, methods) =>
  provider({
    async restore(onFound) {
      onFound();
      return session;
    },
    ...methods,
  });

export async function start(providers) {
  const reports = [];
  const report = ({ kind, provider: id }) => reports.push(`${id} ${kind}`);
  const endings = [];
  const end = (ending, session) => endings.push(`${ending} ${session?.token}`);
  const actor = createActor(sessionMachine, { input: { providers, report, end, timeout: TIMEOUT } }).start();
  await vi.advanceTimersByTimeAsync(0);
  return {
    reports,
    endings,
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    send: async (...events) => {
      for (const event of events) actor.send(event);
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

export const guest = { guest: 'idle' };
