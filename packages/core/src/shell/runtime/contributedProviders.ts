import type { Connection } from '../../api/Connection';
import type { ClientApp, ClientContribution, ClientEndpoint, PluginClient } from '../../client/ClientApp';
import { loadCode } from '../../client/loadCode';
import { sendRequest } from '../../client/sendRequest';
import type { AuthProviderContext } from '../../client/slotProps';
import type { AuthProvider } from '../../machines/AuthProvider';

type MakeProvider = (context: AuthProviderContext) => AuthProvider | Promise<AuthProvider>;

async function loadProvider(
  app: ClientApp,
  entry: ClientContribution,
  connection: Connection,
): Promise<AuthProvider> {
  const [plugin, code] = await Promise.all([
    app.plugins[entry.plugin]?.(),
    loadCode(app, entry.plugin, entry.module),
  ]);
  const { options, endpoints } = plugin as PluginClient;
  const make = code as MakeProvider;
  return make({
    options,
    call: (name, input = {}) => sendRequest(connection, endpoints[name] as ClientEndpoint, input, {}),
  });
}

/** The providers of the `authProviders` slot, by id. Each loads on first use, within the session's time-out. */
export function contributedProviders(app: ClientApp, connection: Connection): Record<string, AuthProvider> {
  const providers = app.authProviders.map((entry): [string, AuthProvider] => {
    let loading: Promise<AuthProvider> | undefined;
    const loaded = (): Promise<AuthProvider> => (loading ??= loadProvider(app, entry, connection));
    return [
      entry.id,
      {
        restore: async (onFound) => (await loaded()).restore(onFound),
        signIn: async (credentials) => (await loaded()).signIn(credentials),
        register: async (details) => (await loaded()).register(details),
        signOut: async () => (await loaded()).signOut(),
        saveUserData: async (data, session) => (await loaded()).saveUserData(data, session),
      },
    ];
  });
  return Object.fromEntries(providers);
}
