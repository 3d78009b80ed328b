import { useSyncExternalStore } from 'react';

const keyOf = (appId: string): string => `${appId}:locked`;

/** Without storage a session lasts as long as the page, and so does its lock. */
let unstored = false;

export function setLocked(appId: string, isLocked: boolean): void {
  const key = keyOf(appId);
  try {
    if (isLocked) localStorage.setItem(key, '1');
    else localStorage.removeItem(key);
    unstored = false;
  } catch {
    unstored = isLocked;
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key }));
}

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

export function useIsLocked(appId: string): boolean {
  return useSyncExternalStore(subscribe, () => {
    try {
      return unstored || !!localStorage.getItem(keyOf(appId));
    } catch {
      return unstored;
    }
  });
}
