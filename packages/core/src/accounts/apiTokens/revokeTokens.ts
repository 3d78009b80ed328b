import { SESSION_CHANGE } from '../../api/Connection';
import type { Call } from '../../dispatch/Call';
import type { Account } from '../../endpoints/generated';
import { all, equals } from '../../store/Driver';
import { noteEvent } from '../noteEvent';
import { deleteToken, tokenIn, tokenRows } from './StoredToken';

/** Revokes the account's token with this id, or else all of them. `by` is as in the activity log. */
export async function revokeTokens(
  call: Call,
  by: string | null,
  account: Account,
  id?: string,
): Promise<void> {
  for (const row of await tokenRows(
    call,
    all(equals('accountId', account.id), id ? equals('id', id) : all()),
  )) {
    await deleteToken(call, row);
    await noteEvent(call, 'tokenRevoke', by, account, account, { token: tokenIn(row).name });
    // Ends its event streams.
    call.changes.add(SESSION_CHANGE, [account.id]);
  }
}
