import type { Transaction } from '../store/Driver';
import { deliver } from '../store/notifications/deliver';
import type { Changes } from '../store/StoreContext';
import { storeTasks, type Cause } from '../store/tasks/storeTasks';
import type { Host } from './Host';

/** A call's last step: its tasks and notifications. Gives what is to be started once they are stored. */
export async function storeSequels(
  cause: Cause & Pick<Host, 'workers'>,
  transaction: Transaction,
  changes: Changes,
): Promise<(() => Promise<void>)[]> {
  const claimed = await storeTasks(cause, transaction, changes);
  await deliver(cause.app, changes.notices);
  // A trigger may have notified, and a notification may go by mail.
  await storeTasks(cause, transaction, changes);
  return claimed.map((mail) => async () => cause.workers?.adopt(...mail));
}
