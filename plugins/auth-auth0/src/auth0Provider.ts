import type { AuthProviderContext } from '@dashloom/core';
import type { AuthProvider } from '@dashloom/core/machines';
import { openIdProvider, type OpenIdClient } from '@dashloom/core/openid';
import type { Api } from './api/generated';
import { userMetadata } from './userMetadata';

const SCOPES = ['profile', 'email'];

export default function auth0Provider(context: AuthProviderContext): AuthProvider {
  const { options, t, urlOf } = context;
  const { issuer = '', clientId = '', userMetadata: usesMetadata } = options as unknown as Api['options'];
  const tenant = issuer.replace(/\/$/, '');
  const forMetadata: Partial<OpenIdClient> = {
    scopes: [...SCOPES, 'read:current_user', 'update:current_user_metadata'],
    signInQuery: { audience: `${tenant}/api/v2/` },
    // Older tenants announce no place to sign out, and have their own.
    signOutUrl: `${tenant}/v2/logout?${new URLSearchParams({ client_id: clientId, returnTo: urlOf() }).toString()}`,
    copyOf: (subject, token) =>
      userMetadata({ url: `${tenant}/api/v2/users/${encodeURIComponent(subject)}`, t, token }),
  };
  return openIdProvider(context, {
    issuer,
    clientId,
    scopes: SCOPES,
    signUpQuery: { screen_hint: 'signup' },
    ...(usesMetadata && forMetadata),
  });
}
