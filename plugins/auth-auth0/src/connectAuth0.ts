import type { AuthProviderContext } from '@dashloom/core';
import { SessionExpired, type AuthProvider, type ProviderSession } from '@dashloom/core/machines';
import { ErrorResponse, UserManager, WebStorageStateStore, type User } from 'oidc-client-ts';
import type { Api } from './api/generated';
import { userMetadata, type UserMetadata } from './userMetadata';

const SCOPE = 'openid profile email offline_access';
const METADATA_SCOPE = 'read:current_user update:current_user_metadata';
const RENEWAL_MARGIN = 60_000;

const expiryOf = ({ expires_at: access = Infinity, profile }: User): number =>
  Math.min(access, profile.exp) * 1000;

export function connectAuth0({
  options,
  appId,
  t,
  urlOf,
  exchange,
  saveToAccount,
}: AuthProviderContext): AuthProvider {
  const { issuer = '', clientId = '', userMetadata: usesMetadata } = options as unknown as Api['options'];
  const tenant = issuer.replace(/\/$/, '');
  const prefix = `${appId}:oidc.`;
  const manager = new UserManager({
    authority: tenant,
    client_id: clientId,
    redirect_uri: urlOf('callback'),
    post_logout_redirect_uri: urlOf(),
    scope: usesMetadata ? `${SCOPE} ${METADATA_SCOPE}` : SCOPE,
    userStore: new WebStorageStateStore({ prefix, store: localStorage }),
    stateStore: new WebStorageStateStore({ prefix, store: sessionStorage }),
    // Tokens are renewed when needed, under a lock: a rotated refresh token that two tabs use ends the session.
    automaticSilentRenew: false,
  });
  let metadata: UserMetadata | undefined;
  addEventListener('pagehide', () => void metadata?.flush());

  async function renewed(): Promise<User> {
    const user = await manager.getUser();
    if (user && expiryOf(user) > Date.now() + (user.refresh_token ? RENEWAL_MARGIN : 0)) return user;
    const fresh =
      user?.refresh_token &&
      (await manager.signinSilent().catch((error: unknown) => {
        if (error instanceof ErrorResponse && error.error === 'invalid_grant') return undefined;
        throw error instanceof TypeError ? new Error(t('network')) : error;
      }));
    if (fresh) return fresh;
    await manager.removeUser();
    throw new SessionExpired(t('signedOut'));
  }
  const currentUser = async (): Promise<User> => navigator.locks.request(prefix, renewed);

  async function sessionOf(user: User): Promise<ProviderSession> {
    const { sub, email = '' } = user.profile;
    const url = `${tenant}/api/v2/users/${encodeURIComponent(sub)}`;
    metadata = usesMetadata
      ? userMetadata({ url, t, token: async () => (await currentUser()).access_token })
      : undefined;
    const [session, chosen] = await Promise.all([
      exchange('exchange', { idToken: user.id_token }),
      metadata?.read(),
    ]);
    return {
      ...session,
      user: { ...session.user, data: { ...session.user.data, ...chosen, email } },
      expiresAt: Math.min(session.expiresAt, user.refresh_token ? Infinity : expiryOf(user)),
    };
  }

  async function leave(hints?: Record<string, string>): Promise<never> {
    const extraQueryParams = { ...hints, ...(usesMetadata && { audience: `${tenant}/api/v2/` }) };
    await manager.signinRedirect({ extraQueryParams }).catch((error: unknown) => {
      throw error instanceof TypeError ? new Error(t('network')) : error;
    });
    // Only the Back button leads here.
    throw new Error(t('refused'));
  }

  async function comeBack(response: string): Promise<ProviderSession> {
    const user = await manager
      .signinRedirectCallback(urlOf('callback') + response)
      .catch((error: unknown) => {
        if (error instanceof ErrorResponse)
          throw new Error(`${t('refused')} ${error.error_description ?? ''}`);
        throw new Error(t(error instanceof TypeError ? 'network' : 'missing'), { cause: error });
      });
    return sessionOf(user).catch(async (error: unknown) => {
      await manager.removeUser();
      throw error;
    });
  }

  async function signOutAtProvider(user: User | null): Promise<void> {
    if (await manager.metadataService.getEndSessionEndpoint())
      return manager.signoutRedirect({ id_token_hint: user?.id_token });
    // Older Auth0 tenants announce no such endpoint, and have their own.
    const query = new URLSearchParams({ client_id: clientId, returnTo: urlOf() });
    if (usesMetadata) await new Promise(() => location.assign(`${tenant}/v2/logout?${query.toString()}`));
  }

  return {
    async restore(onFound) {
      if (!(await manager.getUser())) return undefined;
      onFound();
      return sessionOf(await currentUser());
    },
    signIn: ({ response }) => (response ? comeBack(response) : leave()),
    register: () => leave({ screen_hint: 'signup' }),
    async signOut(onRequest) {
      await metadata?.flush();
      const user = await manager.getUser();
      await manager.removeUser();
      if (onRequest) await signOutAtProvider(user);
    },
    async saveUserData(data, session) {
      if (!metadata) return saveToAccount(data, session);
      const { settings, shortcuts, ...profile } = data;
      await Promise.all([
        (settings ?? shortcuts) && metadata.save({ settings, shortcuts }),
        Object.keys(profile).length > 0 && saveToAccount(profile, session),
      ]);
    },
  };
}
