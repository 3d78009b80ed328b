import { ApiError, verifyIdToken } from '@dashloom/core/api';
import type { Handler } from './generated';

export const exchange: Handler<'exchange'> = ({ admit, body, options }) => {
  // With no mapping at all, an open sign-up would let in everyone whom the provider knows.
  const { issuer, clientId, roles = {}, joinAccounts } = options;
  if (!issuer || !clientId) throw new ApiError(409, 'notSetUp', 'OpenID sign-in is not set up.');
  return admit('oidc', () => verifyIdToken(body.idToken, { issuer, audience: clientId }), {
    roles,
    joinAccounts,
  });
};
