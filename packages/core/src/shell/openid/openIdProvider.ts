import { once } from '../../api/once';
import type { AuthProviderContext } from '../../client/slotProps';
import type { AuthProvider } from '../../machines/AuthProvider';
import type { OpenIdClient } from './OpenIdClient';

/**
 * Signs in by authorization code with PKCE. The plugin needs a route `callback`, and a call `exchange` that takes
 * `idToken`. The protocol's code is fetched only for a session to restore, or when a sign-in starts.
 */
export function openIdProvider(context: AuthProviderContext, client: OpenIdClient): AuthProvider {
  const loaded = once(async () => (await import('./connectOpenId')).connectOpenId(context, client));
  return {
    restore: async (onFound) => (context.wasLastUsed() ? (await loaded()).restore(onFound) : undefined),
    signIn: async (values) => (await loaded()).signIn(values),
    register: async (values) => (await loaded()).register(values),
    signOut: async (onRequest) => (await loaded()).signOut(onRequest),
    saveUserData: async (data, session) => (await loaded()).saveUserData(data, session),
  };
}
