import type { JsonObject } from '../../manifest/json';
import { ANY_ROLE } from '../../manifest/permission';
import type { Recipient } from '../../manifest/ResolvedAutomation';
import { textsAt } from '../rows';
import type { StoreContext } from '../StoreContext';

/** The accounts' ids and the plain addresses that a trigger's `to` stands for. */
export async function recipientsOf(
  { people, user }: StoreContext,
  to: Recipient[],
  record: JsonObject,
): Promise<string[]> {
  const found: string[] = [];
  for (const recipient of to) {
    if ('address' in recipient) found.push(recipient.address);
    else if ('field' in recipient) found.push(...textsAt(record, [recipient.field]));
    else if ('permission' in recipient) {
      const [roles = [ANY_ROLE]] = recipient.permission;
      const role = roles.includes(ANY_ROLE) ? undefined : [...roles];
      found.push(...(await people.list({ role })).map(({ id }) => id));
    } else if (user) found.push(user.id);
  }
  return [...new Set(found.filter(Boolean))];
}
