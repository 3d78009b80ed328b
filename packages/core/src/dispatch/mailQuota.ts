import { ApiError, unlessMissing } from '../api/ApiError';
import { DAY } from '../api/calendarDate';
import { digest } from '../accounts/expiring';
import type { Call } from './Call';

const idOf = (userId: string): string => digest(JSON.stringify(['mail', userId]));

/** The mailboxes among these that belong to no account. */
export async function outsiders({ people }: Call, addresses: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const address of new Set(addresses.map((given) => given.toLowerCase())))
    if (!(await people.withEmail(address))) found.push(address);
  return found;
}

/** The day starts with the user's first mail. The count is stored, so it holds across instances. */
export async function chargeMails(call: Call, userId: string, added: number): Promise<void> {
  if (added === 0) return;
  const now = call.surroundings.now.getTime();
  const limit = call.surroundings.app.backend.limits.userMailsPerDay;
  const { attempts } = await call.coreStore();
  const id = idOf(userId);
  const stored = await unlessMissing(attempts.get(id));
  const { count, expiresAt } = stored && stored.expiresAt > now ? stored : { count: 0, expiresAt: now + DAY };
  if (count + added > limit)
    throw new ApiError(
      429,
      'mailQuota',
      `Your daily limit of outside addresses is ${limit}, with ${Math.max(0, limit - count)} left. This mail has ${added}.`,
      { limit, retryAfter: Math.ceil((expiresAt - now) / 1000) },
    );
  const next = { id, count: count + added, expiresAt };
  await (stored ? attempts.replace(id, next) : attempts.insert(next));
}

export async function refundMails(call: Call, userId: string, unsent: number): Promise<void> {
  const { attempts } = await call.coreStore();
  const stored = await unlessMissing(attempts.get(idOf(userId)));
  if (stored) await attempts.update(stored.id, { count: Math.max(0, stored.count - unsent) });
}
