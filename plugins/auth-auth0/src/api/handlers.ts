import { ApiError, verifyIdToken } from '@dashloom/core/api';
import type { Handler } from './generated';

export const exchange: Handler<'exchange'> = ({ admit, body, options: { issuer, clientId } }) => {
  if (!issuer || !clientId) throw new ApiError(409, 'notSetUp', 'Auth0 is not set up.');
  return admit('auth0', () => verifyIdToken(body.idToken, { issuer, audience: clientId }));
};
