import { isPermitted } from './permission';
import type { NavigationItem } from './resolved';

export function flattenNavigation(items: NavigationItem[]): NavigationItem[] {
  return items.flatMap((item) => [item, ...flattenNavigation(item.children ?? [])]);
}

/** Rebuilds the tree, children first. `change` may return no item, or several. */
export function mapNavigation(
  items: NavigationItem[],
  change: (item: NavigationItem) => NavigationItem | NavigationItem[],
): NavigationItem[] {
  return items.flatMap((item) =>
    change(item.children ? { ...item, children: mapNavigation(item.children, change) } : item),
  );
}

/** What a user may see, without the groups that this leaves empty. */
export function visibleNavigation(items: NavigationItem[], roles: readonly string[]): NavigationItem[] {
  return mapNavigation(items, (item) => {
    const holdsOthers = item.type === 'group' || item.type === 'collapse';
    const isEmpty = holdsOthers && (item.children ?? []).every(({ type }) => type === 'divider');
    return isPermitted(item.permission, roles) && !isEmpty ? item : [];
  });
}
