import type { AuthProviderContext } from '@dashloom/core';
import type { AuthProvider } from '@dashloom/core/machines';

/** The SDK is fetched only for a session to restore, or when its form is sent. */
export default function firebaseProvider(context: AuthProviderContext): AuthProvider {
  let loading: Promise<AuthProvider> | undefined;
  const sdk = (): Promise<AuthProvider> =>
    (loading ??= import('./connectFirebase').then(({ connectFirebase }) => connectFirebase(context)));
  return {
    restore: async (onFound) => (context.wasLastUsed() ? (await sdk()).restore(onFound) : undefined),
    signIn: async (credentials) => (await sdk()).signIn(credentials),
    register: async (details) => (await sdk()).register(details),
    signOut: async () => (await sdk()).signOut(),
    saveUserData: async (data, session) => (await sdk()).saveUserData(data, session),
  };
}
