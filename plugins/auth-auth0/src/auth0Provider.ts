import type { AuthProviderContext } from '@dashloom/core';
import type { AuthProvider } from '@dashloom/core/machines';

/** The OpenID client is fetched only for a session to restore, or when a sign-in starts. */
export default function auth0Provider(context: AuthProviderContext): AuthProvider {
  let loading: Promise<AuthProvider> | undefined;
  const client = (): Promise<AuthProvider> =>
    (loading ??= import('./connectAuth0').then(({ connectAuth0 }) => connectAuth0(context)));
  return {
    restore: async (onFound) => (context.wasLastUsed() ? (await client()).restore(onFound) : undefined),
    signIn: async (values) => (await client()).signIn(values),
    register: async (values) => (await client()).register(values),
    signOut: async (onRequest) => (await client()).signOut(onRequest),
    saveUserData: async (data, session) => (await client()).saveUserData(data, session),
  };
}
