import { useLayoutEffect, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/** Starts each page at its top. It stands apart so that the layout need not follow the address. */
export function ScrollReset({ scroller }: { scroller: RefObject<HTMLElement | null> }): null {
  const { pathname } = useLocation();
  useLayoutEffect(() => {
    (scroller.current ?? window).scrollTo({ top: 0 });
  }, [scroller, pathname]);
  return null;
}
