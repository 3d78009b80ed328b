import type { Changes } from '../api/generated';
import { byPosition } from '../api/positions';

/** The whole board, from an earlier whole one and what has changed since. Unchanged cards keep their identity. */
export function mergeChanges(base: Changes | undefined, { remaining, ...changes }: Changes): Changes {
  const alive = remaining && new Set(remaining);
  const kept = base?.cards.filter(({ id }) => alive?.has(id) ?? true) ?? [];
  const cards = new Map([...kept, ...changes.cards].map((card) => [card.id, card]));
  return {
    ...changes,
    lists: changes.lists.toSorted(byPosition),
    cards: [...cards.values()].toSorted(byPosition),
  };
}
