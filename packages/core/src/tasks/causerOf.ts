import { guest, toCaller } from '../accounts/people';
import { unlessMissing } from '../api/ApiError';
import type { Caller } from '../api/contract';
import type { Call } from '../dispatch/Call';
import type { StoredTask } from '../store/tasks/StoredTask';

/** The account whose call caused a task, as it now stands. */
export async function causerOf(call: Call, { by }: StoredTask): Promise<Caller | undefined> {
  if (by === undefined || by === guest.id) return by === undefined ? undefined : guest;
  const account = await unlessMissing((await call.coreStore()).account.get(by));
  return account && toCaller(account);
}
