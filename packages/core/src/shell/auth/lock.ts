import { useSyncExternalStore } from 'react';

const keyOf = (appId: string): string => `${appId}:locked`;

/** Without storage a session lasts as long as the page, and so does its lock. */
let unstored = false;
/** The browser tells only the other tabs of a change in storage. */
const CHANGED_HERE = 'dashloom:lock';

export function setLocked(appId: string, isLocked: boolean): void {
  const key = keyOf(appId);
  try {
    if (isLocked) localStorage.setItem(key, '1');
    else localStorage.removeItem(key);
    unstored = false;
  } catch {
    unstored = isLocked;
  }
  dispatchEvent(new Event(CHANGED_HERE));
}

function subscribe(onChange: () => void): () => void {
  const events = ['storage', CHANGED_HERE];
  events.forEach((name) => addEventListener(name, onChange));
  return () => events.forEach((name) => removeEventListener(name, onChange));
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
