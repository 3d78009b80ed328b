import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { visibleNavigation } from '../manifest/navigationTree';
import type { NavigationItem } from '../manifest/resolved';
import { useRuntime } from './Runtime';
import { useRoles } from './useSession';

/** The menu as this user may see it. */
export function useMenu(): NavigationItem[] {
  const items = useSelector(useRuntime().navbar, ({ context }) => context.items);
  const roles = useRoles();
  return useMemo(() => visibleNavigation(items, roles), [items, roles]);
}

/** Changes last until the page reloads or the user changes. */
export interface MenuEditor {
  set: (items: NavigationItem[]) => void;
  reset: () => void;
  append: (item: NavigationItem, parentId?: string) => void;
  prepend: (item: NavigationItem, parentId?: string) => void;
  update: (id: string, changes: Partial<NavigationItem>) => void;
  remove: (id: string) => void;
}

/** Edits the menu in this tab alone. Nothing is stored: an entry that should last belongs in a manifest. */
export function useMenuEditor(): MenuEditor {
  const { navbar } = useRuntime();
  return useMemo(
    () => ({
      set: (items) => navbar.send({ type: 'SET_ITEMS', items }),
      reset: () => navbar.send({ type: 'RESET_ITEMS' }),
      append: (item, parentId) => navbar.send({ type: 'APPEND_ITEM', item, parentId }),
      prepend: (item, parentId) => navbar.send({ type: 'PREPEND_ITEM', item, parentId }),
      update: (id, changes) => navbar.send({ type: 'UPDATE_ITEM', id, changes }),
      remove: (id) => navbar.send({ type: 'REMOVE_ITEM', id }),
    }),
    [navbar],
  );
}
