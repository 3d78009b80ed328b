import { ApiError } from '../api/ApiError';
import type { Caller } from '../api/contract';
import type { Call } from './Call';
import { guest, toPerson } from './people';
import { verifyToken } from './tokens';

export const SIGNING_KEY = 'signingKey';

/** Roles are read from the account on each call, never from the token. */
export async function identify(call: Call, authorization: string | null): Promise<Caller> {
  if (!authorization) return guest;
  const store = await call.coreStore();
  const key = await store.secret.get(SIGNING_KEY);
  const claims = verifyToken(authorization.replace(/^Bearer\s+/i, ''), key.value, call.surroundings.now);
  const [account] = claims ? await store.account.find({ where: { id: claims.sub } }) : [];
  if (!account) throw invalidToken();
  return { ...toPerson(account), role: account.role };
}

export const invalidToken = (): ApiError =>
  new ApiError(401, 'unauthorized', 'Invalid access token detected');
