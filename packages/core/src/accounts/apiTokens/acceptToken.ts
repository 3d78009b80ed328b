import { ApiError } from '../../api/ApiError';
import type { CallerToken } from '../../api/contract';
import { tokenFault, type CallTarget } from '../../api/tokenAccess';
import { tokenRefusal } from '../../api/tokenRefusal';
import type { Call } from '../../dispatch/Call';
import { housekeep } from '../../dispatch/housekeep';
import type { Account } from '../../endpoints/generated';
import type { Transaction } from '../../store/Driver';
import { digest } from '../expiring';
import { API_TOKENS, putToken, tokenIn, type StoredToken } from './StoredToken';

/** So that a busy script's reads cost no write each. */
const NOTED_EVERY = 5 * 60_000;

const isUseNoted = ({ surroundings: { now } }: Call, { usedAt }: StoredToken): boolean =>
  usedAt !== undefined && Date.parse(usedAt) > now.getTime() - NOTED_EVERY;

/** It reads the token again, which may have been revoked or noted meanwhile. */
async function noteUse(call: Call, hash: string): Promise<void> {
  const row = await call.transaction.get(API_TOKENS, '', hash);
  if (row && !isUseNoted(call, tokenIn(row)))
    await putToken(call, hash, { ...tokenIn(row), usedAt: call.surroundings.now.toISOString() });
}

/** Migrations, seeds and sweeps have transactions of their own, so a read still gets them done. */
function withoutWrites(transaction: Transaction, token: CallerToken): Transaction {
  const refuse = (): Promise<never> => Promise.reject(tokenRefusal('readOnlyToken', token));
  return {
    get: (...input) => transaction.get(...input),
    select: (...input) => transaction.select(...input),
    count: (...input) => transaction.count(...input),
    aggregate: (...input) => transaction.aggregate(...input),
    getBytes: (...input) => transaction.getBytes(...input),
    put: refuse,
    delete: refuse,
    putBytes: refuse,
  };
}

/** Holds the call to an API token's limits. `ownerOf` throws for an account that may not be used. */
export async function acceptToken(
  call: Call,
  secret: string,
  target: CallTarget | undefined,
  ownerOf: (accountId: string) => Promise<Account>,
): Promise<{ account: Account; token: CallerToken }> {
  const { surroundings, transaction } = call;
  const row = await transaction.get(API_TOKENS, '', digest(secret));
  if (!row) throw new ApiError(401, 'unauthorized', 'This API token is not known. It may have been revoked.');
  const stored = tokenIn(row);
  const { accountId, name, readOnly, plugins, expiresAt } = stored;
  if (Date.parse(expiresAt) <= surroundings.now.getTime())
    throw new ApiError(401, 'unauthorized', `The API token "${name}" expired at ${expiresAt}.`);
  const account = await ownerOf(accountId);

  const token = { name, readOnly, plugins: plugins && [...plugins] };
  const fault = target && tokenFault(token, target);
  if (fault) throw tokenRefusal(fault, token);
  if (readOnly) call.transaction = withoutWrites(transaction, token);
  if (!isUseNoted(call, stored))
    call.followUps.push(() => housekeep(surroundings, (later) => noteUse(later, row.id)));
  return { account, token };
}
