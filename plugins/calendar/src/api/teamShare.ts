import { ApiError } from '@dashloom/core/api';
import { DAY } from '../time/wallClock';
import { spanning, type Store } from './calendars';
import type { Event } from './generated';

const MOST_EVENTS = 2000;
const MOST_CHARACTERS = 10 * 2 ** 20;
/** What a month's view shows. */
const NEAR = 42 * DAY;

export interface ShareSource {
  store: Store;
  /** The user's team events, from an import, which holds them all and would be slow to ask the store for each record. */
  ownTeamEvents?: Map<string, Event>;
}

const startOf = ({ spanStart }: Event): number => spanStart ?? 0;
const endOf = ({ spanEnd }: Event): number => spanEnd ?? Infinity;

/** The number and size of its maker's other events around an event. */
async function usedNear(
  { store, ownTeamEvents }: ShareSource,
  event: Event,
): Promise<{ count: number; sum: number }> {
  const [from, to] = [startOf(event) - NEAR, endOf(event) + NEAR];
  if (ownTeamEvents) {
    const near = [...ownTeamEvents.values()].filter(
      (other) => other.id !== event.id && startOf(other) < to && endOf(other) > from,
    );
    return { count: near.length, sum: near.reduce((sum, { size = 0 }) => sum + size, 0) };
  }
  const used = { count: 0, sum: 0 };
  for (const near of spanning(from, to)) {
    const where = { ...near, createdBy: event.createdBy, id: { not: event.id } };
    for (const { count, sum } of await store.teamEvent.aggregate({ where, sum: 'size' })) {
      used.count += count;
      used.sum += sum;
    }
  }
  return used;
}

/** Everyone's views read the team's events, so one user may put only so much around any one time. */
export async function assertWithinShare(source: ShareSource, event: Event, replaced?: Event): Promise<void> {
  const { size = 0 } = event;
  const { count, sum } = await usedNear(source, event);
  // An endless series is near all that was added after it, and must stay editable.
  const widens = !replaced || startOf(event) < startOf(replaced) || endOf(event) > endOf(replaced);
  const grows = widens || size > (replaced.size ?? 0);
  if ((widens && count >= MOST_EVENTS) || (grows && sum + size > MOST_CHARACTERS))
    throw new ApiError(
      400,
      'teamShare',
      `One user may have ${MOST_EVENTS} team events, of 10 MB in all, within six weeks of one another.`,
    );
}
