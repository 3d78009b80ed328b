import { toAudience } from '../../api/audience';
import type { Call } from '../../dispatch/Call';
import type { ApiToken } from '../../endpoints/generated';
import { all, equals, plainRow, type Condition, type Row } from '../../store/Driver';

/** A row's id is the SHA-256 of its token, which is not stored. As a model, it would weigh on every page of a demo. */
export const API_TOKENS = 'core/$apiTokens';

export interface StoredToken extends Omit<ApiToken, 'isExpired'> {
  format: 1;
  accountId: string;
}

export const tokenIn = ({ data }: Row): StoredToken => data as unknown as StoredToken;

export const tokenRows = ({ transaction }: Call, where: Condition): Promise<Row[]> =>
  transaction.select(API_TOKENS, { where: all(equals('$owner', ''), where) });

function announce({ changes }: Call, { accountId }: StoredToken): void {
  changes.add(API_TOKENS, toAudience([{ permission: [], only: [accountId] }, { permission: [['admin']] }]));
}

export async function putToken(call: Call, hash: string, token: StoredToken): Promise<void> {
  await call.transaction.put(API_TOKENS, plainRow('', hash, token));
  announce(call, token);
}

export async function deleteToken(call: Call, row: Row): Promise<void> {
  await call.transaction.delete(API_TOKENS, '', row.id);
  announce(call, tokenIn(row));
}
