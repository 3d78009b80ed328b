import { ApiError, unlessMissing } from '../api/ApiError';
import type { Caller } from '../api/contract';
import type { Call } from '../dispatch/Call';
import type { Account } from '../endpoints/generated';
import { guest, toPerson } from './people';
import type { TokenClaims } from './tokenClaims';
import type * as Tokens from './tokens';

export const SIGNING_KEY = 'signingKey';

let tokens: Promise<typeof Tokens> | undefined;

export function isUsable({ surroundings }: Call, account: Account | undefined): account is Account {
  return !!account && !account.disabled && !account.isShutOut && (!account.demo || surroundings.demo);
}

const claimsByCall = new WeakMap<Call, TokenClaims>();

/** What the call's token says, once `identify` has accepted it. */
export const claimsOf = (call: Call): TokenClaims | undefined => claimsByCall.get(call);

/** The account and the session are read on each call, so a change holds for the tokens that are already out. */
export async function identify(call: Call, authorization: string | null): Promise<Caller> {
  if (!authorization) return guest;
  // A guest's browser is spared the hash functions.
  const { verifyToken } = await (tokens ??= import('./tokens'));
  const store = await call.coreStore();
  const key = await store.secret.get(SIGNING_KEY);
  const claims = verifyToken(authorization.replace(/^Bearer\s+/i, ''), key.value, call.surroundings.now);
  const account = claims && (await unlessMissing(store.account.get(claims.sub)));
  if (!isUsable(call, account) || account.tokenEpoch !== claims?.epoch) throw invalidToken();
  if (call.surroundings.app.backend.passwordsOff && !account.provider) throw invalidToken();
  if ((await unlessMissing(store.session.get(claims.sid)))?.ended) throw invalidToken();
  claimsByCall.set(call, claims);
  return { role: account.role, ...toPerson(account) };
}

export const invalidToken = (): ApiError =>
  new ApiError(401, 'unauthorized', 'Invalid access token detected');

export const signInFirst = (): ApiError => new ApiError(401, 'unauthorized', 'Sign in to make this call.');
