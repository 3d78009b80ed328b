import { addDays } from '@dashloom/core/api';
import type { Changes, Face, List } from '../api/generated';
import { dueState } from '../dueState';

export const dueFilters = ['overdue', 'today', 'week', 'complete', 'none'] as const;

/** A card must pass each filter that is set, by any one of its choices. */
export interface Filters {
  label: string[];
  member: string[];
  due: string[];
  /** The ids of the cards that hold the searched text. */
  matches?: Set<string>;
}

export interface Lane {
  list: List;
  /** Those that pass the filters. */
  cards: Face[];
  total: number;
}

function isDue({ due, dueComplete }: Face, choice: string, today: string): boolean {
  if (!due) return choice === 'none';
  if (choice === 'week') return !dueComplete && due >= today && due < addDays(today, 7);
  return dueState(due, dueComplete, today) === choice;
}

export function passes(card: Face, { label, member, due, matches }: Filters, today: string): boolean {
  const any = (choices: string[], holds: (choice: string) => boolean): boolean =>
    choices.length === 0 || choices.some(holds);
  return (
    (matches?.has(card.id) ?? true) &&
    any(label, (id) => card.idLabels.includes(id)) &&
    any(member, (id) => card.idMembers.includes(id)) &&
    any(due, (choice) => isDue(card, choice, today))
  );
}

export function toLanes({ lists, cards }: Changes, filters: Filters, today: string): Lane[] {
  return lists
    .filter(({ archived }) => !archived)
    .map((list) => {
      const open = cards.filter(({ listId, archived }) => listId === list.id && !archived);
      return { list, cards: open.filter((card) => passes(card, filters, today)), total: open.length };
    });
}
