import { ErrorResponse, ErrorTimeout, UserManager, WebStorageStateStore, type User } from 'oidc-client-ts';
import { ApiError } from '../../api/ApiError';
import type { AuthProviderContext } from '../../client/slotProps';
import {
  AuthRefusal,
  SessionExpired,
  type AuthProvider,
  type ProviderSession,
} from '../../machines/AuthProvider';
import type { OpenIdClient } from './OpenIdClient';

const OFFLINE = 'offline_access';
const RENEWAL_MARGIN = 60_000;
const REQUEST_SECONDS = 4;
/** How long signing out waits for the last change to reach the provider's copy. */
const LAST_SAVE_WAIT = 1500;

const expiryOf = ({ expires_at: access = Infinity, profile }: User): number =>
  Math.min(access, profile.exp) * 1000;

export function connectOpenId(
  { appId, t, urlOf, exchange, resume, saveToAccount, withChoices }: AuthProviderContext,
  client: OpenIdClient,
): AuthProvider {
  const prefix = `${appId}:oidc.`;
  const manager = new UserManager({
    authority: client.issuer.replace(/\/$/, ''),
    client_id: client.clientId,
    client_secret: client.clientSecret,
    redirect_uri: urlOf('callback'),
    post_logout_redirect_uri: urlOf(),
    requestTimeoutInSeconds: REQUEST_SECONDS,
    userStore: new WebStorageStateStore({ prefix, store: localStorage }),
    stateStore: new WebStorageStateStore({ prefix, store: sessionStorage }),
    // Tokens are renewed when needed, under a lock: a rotated refresh token that two tabs use ends the session.
    automaticSilentRenew: false,
  });
  let copy: ReturnType<NonNullable<OpenIdClient['copyOf']>> | undefined;
  let wasTurnedAway = false;
  addEventListener('pagehide', () => void copy?.flush());

  /** The provider's tokens, unless they have run out and it gave no way to renew them. */
  async function renewed(): Promise<User | undefined> {
    const user = await manager.getUser();
    if (user && expiryOf(user) > Date.now() + RENEWAL_MARGIN) return user;
    if (!user?.refresh_token) return undefined;
    const fresh = await manager.signinSilent().catch((error: unknown) => {
      if (error instanceof ErrorResponse && error.error === 'invalid_grant') return undefined;
      throw error;
    });
    if (fresh) return fresh;
    await manager.removeUser();
    throw new SessionExpired(t('openId.signedOut'));
  }
  const currentUser = async (): Promise<User | undefined> => navigator.locks.request(prefix, renewed);

  async function accessToken(): Promise<string> {
    const user = await currentUser();
    if (!user) throw new Error(t('openId.signedOut'));
    return user.access_token;
  }

  function withProfile(session: ProviderSession, { profile }: User): ProviderSession {
    copy = client.copyOf?.(profile.sub, accessToken);
    const data = { ...session.user.data, email: profile.email ?? '' };
    return { ...session, user: { ...session.user, data } };
  }

  async function sessionOf(user: User): Promise<ProviderSession> {
    const granted = await exchange('exchange', { idToken: user.id_token }).catch((error: unknown) => {
      if (!(error instanceof AuthRefusal)) throw error;
      // The backend words its refusals in English, so the wording is the key.
      throw new AuthRefusal({
        token: t(`openId.refusals.${error.message}`, { defaultValue: error.message }),
      });
    });
    const session = withProfile(granted, user);
    return copy ? withChoices(session, copy) : session;
  }

  /** The backend's session goes on while the provider has nothing to say, but not once it refuses. */
  async function restored(stored: User): Promise<ProviderSession> {
    const user = await currentUser().catch((error: unknown) => {
      if (error instanceof SessionExpired) throw error;
    });
    // A renewal need not bring a new ID token.
    return user && user.profile.exp * 1000 > Date.now()
      ? sessionOf(user)
      : withProfile(await resume(), stored);
  }

  /** Google and Cognito refuse a scope that they do not list. */
  async function scopes(): Promise<string> {
    const { scopes_supported: listed = [OFFLINE] } = await manager.metadataService.getMetadata();
    return [...new Set(['openid', ...client.scopes, ...(listed.includes(OFFLINE) ? [OFFLINE] : [])])].join(
      ' ',
    );
  }

  async function leave(hints?: Record<string, string>): Promise<never> {
    const extraQueryParams = { ...hints, ...client.signInQuery };
    // Or the provider's own session would send the same account again, with no way to choose another.
    const prompt = wasTurnedAway ? 'login' : undefined;
    try {
      await manager.signinRedirect({ scope: await scopes(), extraQueryParams, prompt });
    } catch (error) {
      throw error instanceof TypeError || error instanceof ErrorTimeout
        ? new Error(t('openId.network'))
        : error;
    }
    // Only the Back button leads here.
    throw new Error(t('openId.refused'));
  }

  async function comeBack(response: string): Promise<ProviderSession> {
    const user = await manager
      .signinRedirectCallback(urlOf('callback') + response)
      .catch((error: unknown) => {
        if (error instanceof ErrorResponse)
          throw new Error(`${t('openId.refused')} ${error.error_description ?? ''}`);
        throw new Error(t(error instanceof TypeError ? 'openId.network' : 'openId.missing'), {
          cause: error,
        });
      });
    return sessionOf(user).catch(async (error: unknown) => {
      wasTurnedAway = error instanceof AuthRefusal || (error instanceof ApiError && error.status === 403);
      await manager.removeUser();
      throw error;
    });
  }

  async function signOutAtProvider(user: User | null): Promise<void> {
    if (await manager.metadataService.getEndSessionEndpoint())
      return manager.signoutRedirect({ id_token_hint: user?.id_token });
    const { signOutUrl } = client;
    if (signOutUrl) await new Promise(() => location.assign(signOutUrl));
  }

  return {
    async restore(onFound) {
      const stored = await manager.getUser();
      if (!stored) return undefined;
      onFound();
      return restored(stored);
    },
    signIn: ({ response }) => (response ? comeBack(response) : leave()),
    register: () => leave(client.signUpQuery),
    async signOut(onRequest) {
      await Promise.race([copy?.flush(), new Promise((resolve) => setTimeout(resolve, LAST_SAVE_WAIT))]);
      const user = await manager.getUser();
      await manager.removeUser();
      if (onRequest) await signOutAtProvider(user);
    },
    saveUserData: (data, session) => saveToAccount(data, session, copy),
  };
}
