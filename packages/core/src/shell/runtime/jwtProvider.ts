import { ApiError } from '../../api/ApiError';
import type { RequestInput } from '../../client/sendRequest';
import {
  AuthRefusal,
  SessionExpired,
  type AuthProvider,
  type ProviderSession,
} from '../../machines/AuthProvider';
import type { Api, Grant, Refusal } from '../../services/generated';
import { readClaims } from '../../services/tokenClaims';

export const JWT = 'jwt';

export type SendToCore = (
  name: keyof Api['endpoints'],
  input: RequestInput,
  token?: string,
) => Promise<unknown>;

export const tokenKey = (appId: string): string => `${appId}:access_token`;

export const expiryOf = (token: string): number => (readClaims(token)?.exp ?? 0) * 1000;

/** Sign-in by the backend's own accounts. */
export function jwtProvider(appId: string, send: SendToCore): AuthProvider {
  /** Without storage, a session lasts as long as the page. */
  function withStorage<Result>(access: (storage: Storage, key: string) => Result): Result | undefined {
    try {
      return access(localStorage, tokenKey(appId));
    } catch {
      return undefined;
    }
  }
  const storedToken = (): string | undefined =>
    withStorage((storage, key) => storage.getItem(key)) ?? undefined;
  const forget = (): void => withStorage((storage, key) => storage.removeItem(key));

  function accept(reply: unknown): ProviderSession {
    const answer = reply as Grant | Refusal;
    if ('error' in answer) throw new AuthRefusal(answer.error);
    withStorage((storage, key) => storage.setItem(key, answer.access_token));
    return { user: answer.user, token: answer.access_token, expiresAt: expiryOf(answer.access_token) };
  }

  async function restore(onFound: () => void): Promise<ProviderSession | undefined> {
    const token = storedToken();
    if (!token) return undefined;
    if (readClaims(token) && expiryOf(token) <= Date.now()) {
      forget();
      throw new SessionExpired();
    }
    onFound();
    try {
      if (!/^[\w.-]+$/.test(token)) throw new ApiError(401, 'unauthorized', 'The stored token is damaged.');
      const reply = await send('renewToken', {}, token);
      // Another tab has signed out meanwhile, and the fresh token would sign it in again.
      return storedToken() ? accept(reply) : undefined;
    } catch (error) {
      // A backend that could not be reached has not refused the token.
      if (error instanceof ApiError && error.status === 401) forget();
      throw error;
    }
  }

  let lastSave: Promise<unknown> = Promise.resolve();
  return {
    restore,
    signIn: async (body) => accept(await send('signIn', { body })),
    register: async (body) => accept(await send('register', { body })),
    signOut: async () => forget(),
    async saveUserData(data, { token }) {
      // One at a time, or an earlier choice could arrive last and win.
      const saving = lastSave.then(() => send('updateUser', { body: { user: { data } } }, token));
      lastSave = saving.catch(() => undefined);
      await saving;
    },
  };
}
