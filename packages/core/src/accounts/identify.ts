import { ApiError, unlessMissing } from '../api/ApiError';
import { API_TOKEN_PREFIX } from '../api/apiTokenPrefix';
import type { Caller } from '../api/contract';
import { once } from '../api/once';
import type { CallTarget } from '../api/tokenAccess';
import type { Call } from '../dispatch/Call';
import type { Account, Secret, Session } from '../endpoints/generated';
import { copyJson } from '../store/rows';
import { guest, toCaller } from './people';
import type { TokenClaims } from './tokenClaims';
import type * as Tokens from './tokens';
import { assertEnrolled } from './twoFactor/requirement';

export const SIGNING_KEY = 'signingKey';

let tokens: Promise<typeof Tokens> | undefined;
const loadApiTokens = once(() => import('./apiTokens/acceptToken'));

export function isUsable({ surroundings }: Call, account: Account | undefined): account is Account {
  return !!account && !account.disabled && !account.isShutOut && (!account.demo || surroundings.demo);
}

/** Holds for sessions and API tokens alike. */
const mayBeCaller = (call: Call, account: Account | undefined): account is Account =>
  isUsable(call, account) && !(call.surroundings.app.backend.passwordsOff && !account.provider);

const claimsByCall = new WeakMap<Call, TokenClaims>();

/** What the call's token says, once `identify` has accepted it. */
export const claimsOf = (call: Call): TokenClaims | undefined => claimsByCall.get(call);

async function identifyApiToken(call: Call, secret: string, target?: CallTarget): Promise<Caller> {
  const store = await call.coreStore();
  const { account, token } = await (
    await loadApiTokens()
  ).acceptToken(call, secret, target, async (id) => {
    const owner = await unlessMissing(store.account.get(id));
    if (!mayBeCaller(call, owner)) throw invalidToken();
    assertEnrolled(call, owner);
    return owner;
  });
  return { token, ...toCaller(account) };
}

/** The account and the session are read on each call, so a change holds for the tokens that are already out. */
export async function identify(
  call: Call,
  authorization: string | null,
  target?: CallTarget,
): Promise<Caller> {
  if (!authorization) return guest;
  const bearer = authorization.replace(/^Bearer\s+/i, '');
  if (bearer.startsWith(API_TOKEN_PREFIX)) return identifyApiToken(call, bearer, target);
  // A guest's browser is spared the hash functions.
  const { verifyToken } = await (tokens ??= import('./tokens'));
  const { transaction } = await call.preparedContext('core');
  // Every call reads these three, and going through a store would add a tenth to its time.
  async function read<Item>(model: string, id: string): Promise<Item | undefined> {
    const row = await transaction.get(`core/${model}`, '', id);
    return row && row.removedAt === undefined ? (copyJson(row.data) as Item) : undefined;
  }
  const key = await read<Secret>('secret', SIGNING_KEY);
  const claims = key && verifyToken(bearer, key.value, call.surroundings.now);
  const account = claims && (await read<Account>('account', claims.sub));
  if (!mayBeCaller(call, account) || account.tokenEpoch !== claims?.epoch) throw invalidToken();
  if ((await read<Session>('session', claims.sid))?.ended) throw invalidToken();
  assertEnrolled(call, account, target);
  claimsByCall.set(call, claims);
  return toCaller(account);
}

export const invalidToken = (): ApiError =>
  new ApiError(401, 'unauthorized', 'Invalid access token detected');

export const signInFirst = (): ApiError => new ApiError(401, 'unauthorized', 'Sign in to make this call.');

/** For a call that only a session may make. */
export function ownClaims(call: Call): TokenClaims {
  const claims = claimsOf(call);
  if (!claims) throw signInFirst();
  return claims;
}
