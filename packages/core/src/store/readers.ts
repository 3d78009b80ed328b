// Whether somebody other than the caller may read a record.
import type { Caller } from '../api/contract';
import type { Row } from './Driver';
import { mayReach } from './scope';
import type { StoreContext } from './StoreContext';

/** An account as the rules see it, unless it is disabled or gone. */
export async function callerOf({ transaction, user }: StoreContext, id: string): Promise<Caller | undefined> {
  if (id === user?.id) return user;
  const { data } = (await transaction.get('core/account', '', id)) ?? {};
  if (!data || data.disabled || data.isShutOut) return undefined;
  return { id, name: data.displayName as string, email: '', avatar: '', role: data.role as string[] };
}

export const contextOf = (context: StoreContext, user: Caller): StoreContext => ({
  ...context,
  user,
  isUnrestricted: false,
});

export async function readersAmong(
  context: StoreContext,
  name: string,
  row: Row,
  userIds: string[],
): Promise<Caller[]> {
  const readers: Caller[] = [];
  for (const id of userIds) {
    const user = await callerOf(context, id);
    if (user && (await mayReach(contextOf(context, user), name, row))) readers.push(user);
  }
  return readers;
}
