import { useSyncExternalStore } from 'react';
import { useRuntime } from '../../client/Runtime';
import { useSession, useUser } from '../../client/useSession';

/** The ids of the user's shortcuts. Those of plugins that are off stay in the list, for when they are on again. */
export function useShortcuts(): { ids: string[]; toggle: (id: string) => void } {
  const { app, local, saveLocally } = useRuntime();
  const { updateUserData } = useSession();
  const user = useUser();
  const inBrowser = useSyncExternalStore(local.subscribe, local.get).shortcuts;
  const chosen = user ? user.data.shortcuts : inBrowser;
  const ids = Array.isArray(chosen) ? chosen.filter((id) => typeof id === 'string') : app.shortcuts;
  function toggle(id: string): void {
    const shortcuts = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    (user ? updateUserData : saveLocally)({ shortcuts });
  }
  return { ids, toggle };
}
