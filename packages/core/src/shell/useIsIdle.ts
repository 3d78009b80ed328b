import { useEffect, useState } from 'react';

const LONGEST_WAIT = 1000;

/** True once the browser has had a quiet moment, for work that should not delay the page. */
export function useIsIdle(): boolean {
  const [isIdle, setIsIdle] = useState(false);
  useEffect(() => {
    const wake = (): void => setIsIdle(true);
    // Safari has no idle callbacks.
    if (typeof requestIdleCallback === 'function') requestIdleCallback(wake, { timeout: LONGEST_WAIT });
    else setTimeout(wake, LONGEST_WAIT / 4);
  }, []);
  return isIdle;
}
