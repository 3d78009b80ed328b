import { assign, setup } from 'xstate';
import { valueAt } from '../manifest/json';

export interface QuickToggles {
  notifications: boolean;
  cloudSync: boolean;
  retroThrusters: boolean;
}

export interface PanelsInput {
  toggles?: Partial<QuickToggles>;
  saveToggles: (toggles: QuickToggles) => void;
}

interface PanelsContext {
  input: PanelsInput;
  /** The side panel that is open, and what is selected in it, such as a chat's contact. */
  panelId?: string;
  selection?: string;
  searchText: string;
  toggles: QuickToggles;
}

export type PanelsEvent =
  | { type: 'TOGGLE_SIDE'; panelId: string }
  | { type: 'OPEN_SIDE'; panelId: string; selection?: string }
  | { type: 'TYPE_SEARCH'; text: string }
  | { type: 'FLIP'; toggle: keyof QuickToggles }
  | {
      type:
        | 'CLOSE_SIDE'
        | 'TOGGLE_QUICK'
        | 'CLOSE_QUICK'
        | 'OPEN_SETTINGS'
        | 'CLOSE_SETTINGS'
        | 'TOGGLE_SEARCH'
        | 'CLOSE_SEARCH'
        | 'CLOSE_ALL';
    };

/** What the browser has stored may be junk. */
const readToggles = (stored: unknown): QuickToggles => ({
  notifications: valueAt(stored, ['notifications']) !== false,
  cloudSync: valueAt(stored, ['cloudSync']) === true,
  retroThrusters: valueAt(stored, ['retroThrusters']) === true,
});

/** The statechart of the shell's panels and palette, for inspection. A plugin's panel gets `PanelProps`. */
export const panelsMachine = setup({
  types: { context: {} as PanelsContext, events: {} as PanelsEvent, input: {} as PanelsInput },
  actions: {
    showPanel: assign((_, { panelId, selection }: { panelId?: string; selection?: string }) => ({
      panelId,
      selection,
    })),
  },
}).createMachine({
  id: 'panels',
  context: ({ input }) => ({
    input,
    searchText: '',
    toggles: readToggles(input.toggles),
  }),
  type: 'parallel',
  on: {
    FLIP: {
      actions: [
        assign({
          toggles: ({ context: { toggles }, event }) => ({
            ...toggles,
            [event.toggle]: !toggles[event.toggle],
          }),
        }),
        ({ context }) => context.input.saveToggles(context.toggles),
      ],
    },
  },
  states: {
    side: {
      initial: 'closed',
      on: {
        OPEN_SIDE: { target: '.open', actions: { type: 'showPanel', params: ({ event }) => event } },
        TOGGLE_SIDE: [
          { guard: ({ context, event }) => context.panelId === event.panelId, target: '.closed' },
          { target: '.open', actions: { type: 'showPanel', params: ({ event }) => event } },
        ],
      },
      states: {
        closed: { entry: { type: 'showPanel', params: {} } },
        open: { on: { CLOSE_SIDE: 'closed', CLOSE_ALL: 'closed' } },
      },
    },
    quick: {
      initial: 'closed',
      states: {
        closed: { on: { TOGGLE_QUICK: 'open' } },
        open: { on: { TOGGLE_QUICK: 'closed', CLOSE_QUICK: 'closed', CLOSE_ALL: 'closed' } },
      },
    },
    settings: {
      initial: 'closed',
      states: {
        closed: { on: { OPEN_SETTINGS: 'open' } },
        open: { on: { CLOSE_SETTINGS: 'closed', CLOSE_ALL: 'closed' } },
      },
    },
    search: {
      initial: 'closed',
      states: {
        closed: { entry: assign({ searchText: '' }), on: { TOGGLE_SEARCH: 'open' } },
        open: {
          on: {
            TYPE_SEARCH: { actions: assign({ searchText: ({ event }) => event.text }) },
            TOGGLE_SEARCH: 'closed',
            CLOSE_SEARCH: 'closed',
            CLOSE_ALL: 'closed',
          },
        },
      },
    },
  },
});
