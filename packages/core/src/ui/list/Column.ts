import type { ReactNode } from 'react';

export interface Row {
  id: string | number;
}

export interface Column<Item> {
  key: string;
  title: string;
  render: (item: Item) => ReactNode;
  /** The field that it sorts by. */
  sort?: string;
  /** It always shows. So does the first column. */
  fixed?: boolean;
  /** It shows only once the user turns it on. */
  hidden?: boolean;
  /** Only screen readers get its heading, as suits a column of buttons. */
  untitled?: boolean;
  /** In pixels, or as a share of the table. */
  width?: number | `${number}%`;
  align?: 'left' | 'right';
}

export interface ListFilter {
  /** One of the `filters` of `useListState`. */
  name: string;
  title: string;
  options: { value: string; title: string }[];
}
