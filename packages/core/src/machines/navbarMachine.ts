import { assign, setup } from 'xstate';
import { flattenNavigation, mapNavigation } from '../manifest/navigationTree';
import type { NavigationItem } from '../manifest/resolved';

export interface NavbarInput {
  items: NavigationItem[];
  /** Whether the navbar is folded is a setting, so the settings machine keeps it. */
  toggleFolded: () => void;
}

interface NavbarContext {
  input: NavbarInput;
  /** The menu as configured, which a reset goes back to. */
  configured: NavigationItem[];
  items: NavigationItem[];
}

export type NavbarEvent =
  | {
      type:
        | 'TOGGLE_FOLDED'
        | 'POINTER_ENTER'
        | 'POINTER_LEAVE'
        | 'OPEN_MOBILE'
        | 'CLOSE_MOBILE'
        | 'TOGGLE_MOBILE'
        | 'RESET_ITEMS';
    }
  | { type: 'LOAD_ITEMS' | 'SET_ITEMS'; items: NavigationItem[] }
  | { type: 'APPEND_ITEM' | 'PREPEND_ITEM'; item: NavigationItem; parentId?: string }
  | { type: 'UPDATE_ITEM'; id: string; changes: Partial<NavigationItem> }
  | { type: 'REMOVE_ITEM'; id: string };

const without = (items: NavigationItem[], id: string): NavigationItem[] =>
  mapNavigation(items, (item) => (item.id === id ? [] : item));

/** An item replaces any other with its id, so adding it twice is harmless. */
function withItem(
  items: NavigationItem[],
  { type, item, parentId }: Extract<NavbarEvent, { item: NavigationItem }>,
): NavigationItem[] {
  const add = (siblings: NavigationItem[] = []): NavigationItem[] =>
    type === 'APPEND_ITEM' ? [...siblings, item] : [item, ...siblings];
  const rest = without(items, item.id);
  if (parentId === undefined) return add(rest);
  if (!flattenNavigation(rest).some(({ id }) => id === parentId)) return items;
  return mapNavigation(rest, (other) =>
    other.id === parentId ? { ...other, children: add(other.children) } : other,
  );
}

/** The statechart of the folded and the mobile navbar, for inspection. Plugins use `useMenu` and `useMenuEditor`. */
export const navbarMachine = setup({
  types: { context: {} as NavbarContext, events: {} as NavbarEvent, input: {} as NavbarInput },
}).createMachine({
  id: 'navbar',
  context: ({ input }) => ({ input, configured: input.items, items: input.items }),
  type: 'parallel',
  on: {
    LOAD_ITEMS: { actions: assign(({ event: { items } }) => ({ configured: items, items })) },
    SET_ITEMS: { actions: assign({ items: ({ event }) => event.items }) },
    RESET_ITEMS: { actions: assign({ items: ({ context }) => context.configured }) },
    APPEND_ITEM: { actions: assign({ items: ({ context, event }) => withItem(context.items, event) }) },
    PREPEND_ITEM: { actions: assign({ items: ({ context, event }) => withItem(context.items, event) }) },
    REMOVE_ITEM: { actions: assign({ items: ({ context, event }) => without(context.items, event.id) }) },
    UPDATE_ITEM: {
      actions: assign({
        items: ({ context, event }) =>
          mapNavigation(context.items, (item) =>
            item.id === event.id ? { ...item, ...event.changes } : item,
          ),
      }),
    },
  },
  states: {
    folded: {
      initial: 'closed',
      on: { TOGGLE_FOLDED: { target: '.closed', actions: ({ context }) => context.input.toggleFolded() } },
      states: {
        closed: { on: { POINTER_ENTER: 'open' } },
        open: { on: { POINTER_LEAVE: 'closed' } },
      },
    },
    mobile: {
      initial: 'closed',
      states: {
        closed: { on: { OPEN_MOBILE: 'open', TOGGLE_MOBILE: 'open' } },
        open: { on: { CLOSE_MOBILE: 'closed', TOGGLE_MOBILE: 'closed' } },
      },
    },
  },
});
