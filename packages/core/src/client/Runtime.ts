import { createContext, useContext } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { TextLoader } from '../i18n/TextLoader';
import type { navbarMachine } from '../machines/navbarMachine';
import type { Message, MessageOptions, noticesMachine } from '../machines/noticesMachine';
import type { panelsMachine } from '../machines/panelsMachine';
import type { sessionMachine } from '../machines/sessionMachine';
import type { settingsMachine } from '../machines/settingsMachine';
import type { JsonObject } from '../manifest/json';
import type { ThemeColors } from '../theme/themes';
import type { Atom } from './Atom';
import type { Catalog, ClientApp, PluginClient } from './ClientApp';
import type { StoredValue } from './StoredValue';
import type { UserScope } from './UserScope';

/** Everything that lives as long as the page. */
export interface Runtime {
  app: ClientApp;
  themes: Record<string, ThemeColors>;
  texts: TextLoader;
  session: ActorRefFrom<typeof sessionMachine>;
  settings: ActorRefFrom<typeof settingsMachine>;
  navbar: ActorRefFrom<typeof navbarMachine>;
  panels: ActorRefFrom<typeof panelsMachine>;
  notices: ActorRefFrom<typeof noticesMachine>;
  /** What belongs to this browser and to no account: a guest's choices, and the quick panel's toggles. */
  local: StoredValue;
  /** How this browser's last session ended, if the user asked: by signing out, or with a lock. */
  lastEnd: StoredValue;
  /** Ends a session at the backend that another has replaced here. */
  revoke: (token: string | undefined) => void;
  /** The browser's storage cannot be used, so changes last only until the tab closes. */
  isMemoryOnly: Atom<boolean>;
  saveLocally: (changes: JsonObject) => void;
  notify: (options: MessageOptions & Pick<Message, 'values'>) => void;
  /** The scope of whoever is signed in now. */
  scope: () => UserScope;
  /** Starts the backend ahead of the first call. */
  connect: () => void;
  /** Filled by `loadCatalog`, which the layout and every plugin wait for. */
  catalog: Pick<Catalog, 'icons' | 'loadOtherIcons' | 'contributions'>;
  loadCatalog: () => Promise<void>;
  /** A plugin's endpoint table, once its texts and the catalog are in too. */
  loadPlugin: (id: string, use?: 'headless' | 'page') => Promise<PluginClient>;
}

export const RuntimeContext = createContext<Runtime | undefined>(undefined);
export const ScopeContext = createContext<UserScope | undefined>(undefined);
export const PluginContext = createContext<PluginClient | undefined>(undefined);

function inShell<Value>(value: Value | undefined): Value {
  if (!value)
    throw new Error("Dashloom's hooks work only in components that a manifest names, and beneath them.");
  return value;
}

export const useRuntime = (): Runtime => inShell(useContext(RuntimeContext));
export const useScope = (): UserScope => inShell(useContext(ScopeContext));

/** The plugin whose component is rendering, and core outside any. */
export function usePluginClient(): PluginClient {
  const { app } = useRuntime();
  return useContext(PluginContext) ?? app.core;
}
