import { ApiError } from '../../api/ApiError';
import type { Connection } from '../../api/Connection';
import type { ClientContribution, ClientEndpoint, PluginClient } from '../../client/ClientApp';
import { loadCode } from '../../client/loadCode';
import type { Runtime } from '../../client/Runtime';
import { sendRequest, type RequestInput } from '../../client/sendRequest';
import type { AuthProviderContext } from '../../client/slotProps';
import { AuthRefusal, SessionExpired, type AuthProvider } from '../../machines/AuthProvider';
import { followProviders, wasLastUsed } from './followProviders';
import { expiryOf, readGrant, saveToAccount, type SendToCore } from './jwtProvider';
import { saveWithCopy, withLatestChoices } from './providerChoices';
import { forgetNote, storedNote } from './providerNote';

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
    texts.addPlugin(entry.plugin, []),
    texts.add([], ['signIn']),
  ]);
  const { options, endpoints } = plugin as PluginClient;
  const call = (name: string, input: RequestInput = {}, token?: string): Promise<unknown> =>
    sendRequest(connection, endpoints[name] as ClientEndpoint, input, { token });
  const save = saveToAccount.bind(undefined, send);
  const pathOf = (route?: string): string =>
    app.routes.find(({ id }) => id === `${entry.plugin}/${route}`)?.path ?? '/';
  // With it, a restore carries on the backend's session, and fails if that has been ended.
  const keptToken = (): string | undefined =>
    wasLastUsed(app.id, entry.id) ? storedNote(app.id)?.token : undefined;

  const provider = await (code as MakeProvider)({
    options,
    notify,
    appId: app.id,
    call: (name, input) => call(name, input),
    t: (key, values) => texts.i18n.t(key, { ...values, ns: entry.plugin }),
    async exchange(name, body) {
      const isRestoring = runtime.session.getSnapshot().matches('checking');
      return readGrant(await call(name, { body }, isRestoring ? keptToken() : undefined));
    },
    async resume() {
      if (!keptToken()) throw new SessionExpired();
      return readGrant(await send('renewToken', {}, keptToken()));
    },
    saveToAccount: (data, session, copy) =>
      copy ? saveWithCopy(data, session, copy, save) : save(data, session),
    withChoices: (session, copy) => withLatestChoices(session, copy, save),
    wasLastUsed: () => wasLastUsed(app.id, entry.id),
    urlOf: (route) => location.origin + app.publicPath + pathOf(route).slice(1),
  });

  const restore: AuthProvider['restore'] = async (onFound) => {
    const token = keptToken();
    try {
      if (token && expiryOf(token) <= Date.now()) throw new SessionExpired();
      return await provider.restore(onFound);
    } catch (error) {
      const isRefused = error instanceof AuthRefusal || (error instanceof ApiError && error.status === 401);
      // Or the provider's own session would open a new one at the next load.
      if (token && (error instanceof SessionExpired || isRefused)) {
        await provider.signOut(false).catch(() => undefined);
        forgetNote(app.id);
        if (error instanceof SessionExpired && expiryOf(token) > Date.now()) runtime.revoke(token);
      }
      throw error;
    }
  };
  return {
    restore,
    signIn: (credentials) => provider.signIn(credentials),
    register: (details) => provider.register(details),
    signOut: (onRequest) => provider.signOut(onRequest),
    saveUserData: (data, session) => provider.saveUserData(data, session),
  };
}
