import { ApiError, verifyIdToken } from '@dashloom/core/api';
import type { Handler } from './generated';

const GOOGLE_KEYS =
  'https://www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com';

export const exchange: Handler<'exchange'> = ({ admit, body, options }) => {
  const { apiKey, projectId, databaseURL, emulatorUrl } = options;
  if (!apiKey || !projectId || !databaseURL) throw new ApiError(409, 'notSetUp', 'Firebase is not set up.');
  return admit('firebase', () =>
    verifyIdToken(body.idToken, {
      issuer: `https://securetoken.google.com/${projectId}`,
      audience: projectId,
      keysUrl: GOOGLE_KEYS,
      unsigned: !!emulatorUrl,
    }),
  );
};
