import type { ClientApp, ClientContribution } from '../../client/ClientApp';
import type { AuthProvider } from '../../machines/AuthProvider';

/** The providers of the `authProviders` slot that are set up, by id. Each loads on first use, within the session's time-out. */
export function contributedProviders(
  app: ClientApp,
  load: (entry: ClientContribution) => Promise<AuthProvider>,
): Record<string, AuthProvider> {
  const providers: Record<string, AuthProvider> = {};
  for (const entry of app.authProviders) {
    if (entry.setUp?.warning) console.warn(entry.setUp.warning);
    if (entry.setUp) continue;
    let loading: Promise<AuthProvider> | undefined;
    const loaded = (): Promise<AuthProvider> => (loading ??= load(entry));
    providers[entry.id] = {
      restore: async (onFound) => (await loaded()).restore(onFound),
      signIn: async (credentials) => (await loaded()).signIn(credentials),
      register: async (details) => (await loaded()).register(details),
      signOut: async (onRequest) => (await loaded()).signOut(onRequest),
      saveUserData: async (data, session) => (await loaded()).saveUserData(data, session),
    };
  }
  return providers;
}
