import isEqual from 'fast-deep-equal';
import type { HistoryEntry } from '../api/Store';
import type { Call } from '../dispatch/Call';
import { housekeep } from '../dispatch/housekeep';
import type { Account, Activity } from '../endpoints/generated';
import { loadHistory } from '../store/lazyParts';

/** Kept in core's history table, and so for a year. It outlasts its account. */
export interface AccountEvent extends Omit<HistoryEntry, 'id' | 'action'> {
  formatVersion: 1;
  action: Activity['action'];
  title: string;
  address?: string;
}

/** What an admin sees in the list of accounts anyway. */
const NOTED = ['displayName', 'email', 'role', 'disabled'] as const;

/** Adds to the activity log. `by` is an account's id, or null for a stranger or a command. */
export async function noteEvent(
  call: Call,
  action: Activity['action'],
  by: string | null,
  account: Account,
  before = account,
  more?: Pick<AccountEvent, 'token'>,
): Promise<void> {
  const changed = NOTED.filter((field) => !isEqual(before[field], account[field]));
  if (action === 'update' && changed.length === 0) return;
  const { now, address } = call.surroundings;
  const event: AccountEvent = {
    formatVersion: 1,
    at: now.toISOString(),
    by,
    action,
    title: account.displayName,
    changes: Object.fromEntries(changed.map((field) => [field, { from: before[field], to: account[field] }])),
    ...(address && { address }),
    ...more,
  };
  await (await loadHistory()).addEntry(await call.storeContext('core'), event);
}

/** After the call, so that a full disk keeps nobody out, and a refusal takes no longer for an account that exists. */
export function noteSignIn(call: Call, action: 'signIn' | 'signInRefused', account: Account): void {
  const by = action === 'signIn' ? account.id : null;
  call.followUps.push(() => housekeep(call.surroundings, (later) => noteEvent(later, action, by, account)));
}

/** A new account that its owner has made. */
export async function notedAsNew(call: Call, account: Account): Promise<Account> {
  await noteEvent(call, 'create', account.id, account);
  return account;
}
