import { useMenu, useEntryTitle, type NavigationItem } from '@dashloom/core';
import { foldText } from '@dashloom/core/api';

interface MenuPage {
  id: string;
  url: string;
  title: string;
  /** The title of the group or collapse that holds it. */
  section: string;
}

/** The pages in the user's menu whose title or section holds every word of the query. */
export function useMatchingPages(query: string): MenuPage[] {
  const titleOf = useEntryTitle();
  const menu = useMenu();
  const words = foldText(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];

  const pagesIn = (items: NavigationItem[], section: string): MenuPage[] =>
    items.flatMap((item) => {
      const { id, type, url, children = [] } = item;
      const title = titleOf(item);
      return type === 'item' && url ? { id, url, title, section } : pagesIn(children, title);
    });
  return pagesIn(menu, '').filter(({ title, section }) =>
    words.every((word) => foldText(`${title} ${section}`).includes(word)),
  );
}
