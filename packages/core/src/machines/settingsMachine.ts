import { assign, setup } from 'xstate';
import type { SettingsChange } from '../manifest/generated';
import {
  applySettings,
  combineChanges,
  readSettings,
  type Settings,
  type SettingsChoices,
} from '../manifest/settings';

export interface SettingsInput {
  /** From app.json. */
  initial: Settings;
  choices: SettingsChoices;
  /** What the browser has stored and what `?defaultSettings=` says. Either may be junk. */
  stored?: unknown;
  address?: unknown;
  saveLocally: (chosen: SettingsChange) => void;
  saveToAccount: (chosen: SettingsChange) => void;
}

/** Only what people chose is stored, so that later changes to app.json still reach them. Later layers win. */
interface Layers {
  guest: SettingsChange;
  account: SettingsChange;
  address: SettingsChange;
  /** A route's overrides. */
  temporary: SettingsChange;
}

interface SettingsContext {
  input: SettingsInput;
  layers: Layers;
  /** What holds wherever no route overrides it. */
  defaults: Settings;
  current: Settings;
}

export type SettingsEvent =
  | { type: 'SET' | 'SET_DEFAULTS'; change: SettingsChange }
  /** Drops what SET changed. */
  | { type: 'RESET_TO_DEFAULTS' }
  /** Forgets the user's choices. */
  | { type: 'SET_INITIAL' }
  | { type: 'LOAD_ACCOUNT' | 'LOAD_GUEST'; settings: unknown }
  | { type: 'SIGNED_OUT' };

/** Each route sets its overrides, and a new object that says the same would render the whole shell again. */
const unlessSame = (next: Settings, last?: Settings): Settings =>
  last && JSON.stringify(last) === JSON.stringify(next) ? last : next;

function settle(input: SettingsInput, layers: Layers, last?: SettingsContext): SettingsContext {
  const chosen = [layers.guest, layers.account, layers.address].reduce(combineChanges);
  const defaults = unlessSame(applySettings(input.initial, chosen), last?.defaults);
  const current = unlessSame(applySettings(defaults, layers.temporary), last?.current);
  return { input, layers, defaults, current };
}

/** A choice is made on top of what is on screen, so it adopts whatever the address set. */
function choose(
  { input, layers }: SettingsContext,
  layer: 'guest' | 'account',
  unchecked: SettingsChange,
): Partial<Layers> {
  const change = combineChanges(layers.address, readSettings(unchecked, input.choices));
  return { [layer]: combineChanges(layers[layer], change), address: {} };
}

/** The statechart of whose settings apply, for inspection. Plugins use `useSettings` and `useChangeSettings`. */
export const settingsMachine = setup({
  types: { context: {} as SettingsContext, events: {} as SettingsEvent, input: {} as SettingsInput },
  actions: {
    setLayers: assign(({ context }, changed: Partial<Layers>) =>
      settle(context.input, { ...context.layers, ...changed }, context),
    ),
    load: assign(({ context }, { layer, settings }: { layer: keyof Layers; settings: unknown }) =>
      settle(
        context.input,
        { ...context.layers, [layer]: readSettings(settings, context.input.choices) },
        context,
      ),
    ),
    saveLocally: ({ context }) => context.input.saveLocally(context.layers.guest),
    saveToAccount: ({ context }) => context.input.saveToAccount(context.layers.account),
  },
}).createMachine({
  id: 'settings',
  context: ({ input }) =>
    settle(input, {
      guest: readSettings(input.stored, input.choices),
      account: {},
      address: readSettings(input.address, input.choices),
      temporary: {},
    }),
  initial: 'guest',
  on: {
    SET: {
      actions: { type: 'load', params: ({ event }) => ({ layer: 'temporary', settings: event.change }) },
    },
    RESET_TO_DEFAULTS: { actions: { type: 'setLayers', params: { temporary: {} } } },
    LOAD_GUEST: {
      actions: { type: 'load', params: ({ event }) => ({ layer: 'guest', settings: event.settings }) },
    },
    LOAD_ACCOUNT: {
      target: '.account',
      actions: { type: 'load', params: ({ event }) => ({ layer: 'account', settings: event.settings }) },
    },
  },
  states: {
    guest: {
      on: {
        SET_DEFAULTS: {
          actions: [
            { type: 'setLayers', params: ({ context, event }) => choose(context, 'guest', event.change) },
            'saveLocally',
          ],
        },
        SET_INITIAL: { actions: [{ type: 'setLayers', params: { guest: {}, address: {} } }, 'saveLocally'] },
      },
    },
    account: {
      on: {
        SET_DEFAULTS: {
          actions: [
            { type: 'setLayers', params: ({ context, event }) => choose(context, 'account', event.change) },
            'saveToAccount',
          ],
        },
        SET_INITIAL: {
          actions: [
            { type: 'setLayers', params: { guest: {}, account: {}, address: {} } },
            'saveLocally',
            'saveToAccount',
          ],
        },
        SIGNED_OUT: {
          target: 'guest',
          actions: { type: 'setLayers', params: { account: {} } },
        },
      },
    },
  },
});
