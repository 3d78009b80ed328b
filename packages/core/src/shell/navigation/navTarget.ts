import { matchPath, NavLink } from 'react-router-dom';
import { flattenNavigation } from '../../manifest/navigationTree';
import type { NavigationItem } from '../../manifest/resolved';

/** The props that make a button the item's link. */
export function linkProps({ type, url, exact, target = '_blank' }: NavigationItem): object {
  if (url === undefined) return { component: 'button' };
  return type === 'link'
    ? { component: 'a', href: url, target, rel: 'noopener noreferrer' }
    : { component: NavLink, to: url, end: exact };
}

/** Whether the open page is the item's or one of its descendants'. */
export function holdsPage(item: NavigationItem, pathname: string): boolean {
  return flattenNavigation([item]).some(
    ({ type, url, exact = false }) =>
      type === 'item' && url && matchPath({ path: url.replace(/[?#].*/, ''), end: exact }, pathname),
  );
}
