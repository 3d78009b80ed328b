import type { AuthProviderContext } from '@dashloom/core';
import type { AuthProvider } from '@dashloom/core/machines';
import { openIdProvider } from '@dashloom/core/openid';
import type { Api } from './api/generated';

export default function oidcProvider(context: AuthProviderContext): AuthProvider {
  const options = context.options as unknown as Api['options'];
  const { issuer = '', clientId = '', scopes, publicClientSecret: clientSecret } = options;
  return openIdProvider(context, { issuer, clientId, clientSecret, scopes });
}
