import { useEffect, useState } from 'react';
import { useScope } from '../client/Runtime';

const LONGEST_WAIT = 1000;

/** True once the page has its replies and the browser a quiet moment, for work that should not delay the page. */
export function useIsIdle(): boolean {
  const { queries } = useScope();
  const [isIdle, setIsIdle] = useState(false);
  useEffect(() => {
    if (isIdle) return undefined;
    let isOver = false;
    const limit = setTimeout(() => setIsIdle(true), LONGEST_WAIT);
    function wait(): void {
      const look = (): void => {
        if (isOver) return;
        if (queries.isFetching() > 0) wait();
        else setIsIdle(true);
      };
      // Safari has no idle callbacks.
      if (typeof requestIdleCallback === 'function') requestIdleCallback(look);
      else setTimeout(look, LONGEST_WAIT / 4);
    }
    wait();
    return () => {
      isOver = true;
      clearTimeout(limit);
    };
  }, [isIdle, queries]);
  return isIdle;
}
