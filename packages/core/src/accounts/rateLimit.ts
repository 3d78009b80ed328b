import { ApiError, unlessMissing } from '../api/ApiError';
import type { Call } from '../dispatch/Call';
import { housekeep } from '../dispatch/housekeep';
import { digest, dropExpired } from './expiring';
import { countUnstored, noteIfUnstored } from './unstoredTries';

const WINDOW = 15 * 60_000;
const CODE_GUESSES = 5;

export interface Tally {
  /** Uses up one try. The call must then end with a reply and not an error, or this is rolled back. */
  spend(): Promise<void>;
  /** Forgets this address's tries at this subject. */
  forgive(): void;
}

/**
 * Refuses a call that has no tries left. Tries are counted for the address and the subject together, and more
 * generously for each alone, so that a stranger cannot cheaply lock a user out. They are stored, so they hold
 * across instances.
 */
export function assertTriesLeft(
  call: Call,
  action: string,
  subject: string,
  allowed = call.surroundings.app.backend.limits.signInAttempts,
): Promise<Tally> {
  const { address } = call.surroundings;
  const limits =
    address === undefined
      ? []
      : [
          { of: [address, subject], limit: allowed },
          { of: [address, null], limit: allowed * 5 },
          { of: [null, subject], limit: allowed * 10 },
        ];
  return assertWithin(call, action, limits);
}

/** A code is short, so its guesses count from everywhere together. Only someone who has the first factor can spend them. */
export const assertGuessesLeft = (call: Call, key: string): Promise<Tally> =>
  assertWithin(call, 'code', [{ of: [key], limit: CODE_GUESSES }]);

async function assertWithin(
  call: Call,
  action: string,
  limits: { of: (string | null)[]; limit: number }[],
): Promise<Tally> {
  const { now } = call.surroundings;
  const { attempts } = await call.coreStore();
  const counters = await Promise.all(
    limits.map(async ({ of, limit }) => {
      const id = digest(JSON.stringify([action, ...of]));
      const stored = await unlessMissing(attempts.get(id));
      const { count, expiresAt } =
        stored && stored.expiresAt > now.getTime() ? stored : { count: 0, expiresAt: now.getTime() + WINDOW };
      return { id, isStored: !!stored, count, expiresAt, limit };
    }),
  );
  const freeAt = Math.max(
    0,
    ...counters
      .filter(({ id, count, limit }) => count + countUnstored(call, id) >= limit)
      .map(({ expiresAt }) => expiresAt),
  );
  if (freeAt > 0) {
    const retryAfter = Math.ceil((freeAt - now.getTime()) / 1000);
    throw new ApiError(
      429,
      'tooManyAttempts',
      `Too many attempts. Try again in ${Math.ceil(retryAfter / 60)} min.`,
      { retryAfter },
    );
  }
  return {
    async spend() {
      noteIfUnstored(call, counters);
      for (const { id, isStored, count, expiresAt } of counters) {
        const next = { id, count: count + 1, expiresAt };
        await (isStored ? attempts.replace(id, next) : attempts.insert(next));
      }
      await dropExpired(attempts, now);
    },
    forgive() {
      const [own] = counters;
      // Apart from the call, so that the right password still signs in on a full disk.
      if (own?.isStored)
        call.followUps.push(() =>
          housekeep(call.surroundings, async (next) =>
            unlessMissing((await next.coreStore()).attempts.remove(own.id)),
          ),
        );
    },
  };
}
