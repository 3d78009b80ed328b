import { useMenu } from '../../client/useMenu';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import type { NavigationItem } from '../../manifest/resolved';

export interface MenuPage {
  item: NavigationItem;
  title: string;
  /** The titles of the groups that hold it. */
  trail: string[];
  /** Its own, or the nearest that holds it. */
  icon: string | undefined;
}

/** Everything in the user's menu that can be opened. */
export function useMenuPages(): MenuPage[] {
  const titleOf = useEntryTitle();
  const collect = (items: NavigationItem[], trail: string[], icon?: string): MenuPage[] =>
    items.flatMap((item) => {
      const page = { item, title: titleOf(item), trail, icon: item.icon ?? icon };
      return item.children ? collect(item.children, [...trail, page.title], page.icon) : item.url ? page : [];
    });
  return collect(useMenu(), []);
}
