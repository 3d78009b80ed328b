import { useSyncExternalStore } from 'react';
import { draftsKey } from './draftsKey';
import { usePluginClient, useRuntime, useScope } from './Runtime';
import { StoredValue } from './StoredValue';
import type { UserScope } from './UserScope';

export interface Drafts {
  /** By name. */
  drafts: Record<string, string>;
  /** An empty text removes the draft. */
  setDraft: (name: string, text: string) => void;
}

const storedByScope = new WeakMap<UserScope, StoredValue>();

/** The plugin's unsent texts. They are the user's own, outlast a reload, and go when the session ends. */
export function useDrafts(): Drafts {
  const { app, notify } = useRuntime();
  const scope = useScope();
  const prefix = `${usePluginClient().id}/`;
  const stored = storedByScope.get(scope) ?? new StoredValue(draftsKey(app.id, scope.userId));
  storedByScope.set(scope, stored);
  const entries = Object.entries(useSyncExternalStore(stored.subscribe, stored.get));
  return {
    drafts: Object.fromEntries(
      entries.flatMap(([key, text]) =>
        key.startsWith(prefix) && typeof text === 'string' ? [[key.slice(prefix.length), text]] : [],
      ),
    ),
    setDraft(name, text) {
      // A late write would put back what signing out has erased.
      if (!scope.ended && !stored.update({ [prefix + name]: text || undefined }))
        notify({ id: 'storage', message: 'errors.storageFull', values: {}, variant: 'error' });
    },
  };
}
