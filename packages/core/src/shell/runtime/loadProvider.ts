import type { Connection } from '../../api/Connection';
import type { ClientContribution, ClientEndpoint, PluginClient } from '../../client/ClientApp';
import { loadCode } from '../../client/loadCode';
import type { Runtime } from '../../client/Runtime';
import { sendRequest } from '../../client/sendRequest';
import type { AuthProviderContext } from '../../client/slotProps';
import type { AuthProvider } from '../../machines/AuthProvider';
import { followProviders, wasLastUsed } from './followProviders';
import { jwtProvider, readGrant, type SendToCore } from './jwtProvider';

type MakeProvider = (context: AuthProviderContext) => AuthProvider | Promise<AuthProvider>;

const followed = new WeakSet<Runtime>();

export async function loadProvider(
  runtime: Runtime,
  entry: ClientContribution,
  connection: Connection,
  send: SendToCore,
): Promise<AuthProvider> {
  const { app, texts, notify } = runtime;
  if (!followed.has(runtime)) followProviders(runtime);
  followed.add(runtime);
  const [plugin, code] = await Promise.all([
    app.plugins[entry.plugin]?.(),
    loadCode(app, entry.plugin, entry.module),
    texts.addPlugin(entry.plugin),
  ]);
  const { options, endpoints } = plugin as PluginClient;
  const call: AuthProviderContext['call'] = (name, input = {}) =>
    sendRequest(connection, endpoints[name] as ClientEndpoint, input, {});
  const accounts = jwtProvider(app.id, send);
  const pathOf = (route?: string): string =>
    app.routes.find(({ id }) => id === `${entry.plugin}/${route}`)?.path ?? '/';
  return (code as MakeProvider)({
    options,
    call,
    notify,
    appId: app.id,
    t: (key, values) => texts.i18n.t(key, { ...values, ns: entry.plugin }),
    exchange: async (name, body) => readGrant(await call(name, { body })),
    saveToAccount: (data, session) => accounts.saveUserData(data, session),
    wasLastUsed: () => wasLastUsed(app.id, entry.id),
    urlOf: (route) => location.origin + app.publicPath + pathOf(route).slice(1),
  });
}
