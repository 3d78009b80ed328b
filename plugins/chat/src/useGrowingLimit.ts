import { useState } from 'react';
import { useOptions } from './hooks';

/** How many rows a list asks for, and a way to ask for a page more. */
export function useGrowingLimit(): [limit: number, showMore: () => void] {
  const { pageSize } = useOptions();
  const [pages, setPages] = useState(1);
  return [pages * pageSize, () => setPages(pages + 1)];
}
