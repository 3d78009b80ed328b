import { useState } from 'react';
import type { Row } from './Column';

export interface Selection<Item> {
  items: Item[];
  has: (item: Item) => boolean;
  toggle: (item: Item) => void;
  /** Selects every row on the page, or none. */
  setAll: (selected: boolean) => void;
  setMatching: (matches: (item: Item) => boolean) => void;
}

/** Holds only rows that are on screen, so a bulk action never reaches one that a filter or a page has hidden. */
export function useSelection<Item extends Row>(visible: Item[], listKey: string): Selection<Item> {
  const [chosen, setChosen] = useState<{ listKey: string; ids: Row['id'][] }>({ listKey, ids: [] });
  const items = chosen.listKey === listKey ? visible.filter(({ id }) => chosen.ids.includes(id)) : [];
  const select = (next: Item[]): void => setChosen({ listKey, ids: next.map(({ id }) => id) });
  // A row that has left must not come back selected.
  if (items.length !== chosen.ids.length) select(items);
  const has = (item: Item): boolean => items.includes(item);
  return {
    items,
    has,
    toggle: (item) => select(has(item) ? items.filter((other) => other !== item) : [...items, item]),
    setAll: (selected) => select(selected ? visible : []),
    setMatching: (matches) => select(visible.filter(matches)),
  };
}
