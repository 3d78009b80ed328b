import type { MouseEvent, ReactNode } from 'react';
import type { Column } from './Column';
import type { ListState } from './useListState';
import type { Selection } from './useSelection';

/** What the table and the cards both show. */
export interface RowsProps<Item> {
  label: string;
  items: Item[];
  /** The items are those of the last search, order or page, and the next are on their way. */
  isStale: boolean;
  columns: Column<Item>[];
  state: ListState;
  selection?: Selection<Item>;
  rowName: (item: Item) => string;
  onOpen?: (item: Item) => void;
  renderCard?: (item: Item) => ReactNode;
}

/** A click on a row opens it, unless it was on a control, in a menu of the row, or the end of selecting text. */
export function isRowClick({ target, currentTarget }: MouseEvent): boolean {
  const clicked = target as Element;
  return (
    currentTarget.contains(clicked) &&
    !clicked.closest('a, button, input, label') &&
    !getSelection()?.toString()
  );
}
