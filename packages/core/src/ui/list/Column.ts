import type { ReactNode } from 'react';

export interface Row {
  id: string | number;
}

/** One column of a `DataList`. The user's choice of columns is stored by `key`, so that should never change. */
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

/** A menu above a `DataList`. Its choice goes into the address, and the plugin passes it on to the list call. */
export interface ListFilter {
  /** One of the `filters` of `useListState`. */
  name: string;
  title: string;
  options: { value: string; title: string }[];
}
