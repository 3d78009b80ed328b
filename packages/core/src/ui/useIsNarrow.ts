import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Whether an element is narrower than a width. The window's width would not tell, with a navbar and panels beside it. */
export function useIsNarrow(width: number): [RefObject<HTMLDivElement | null>, boolean] {
  const ref = useRef<HTMLDivElement>(null);
  const [isNarrow, setIsNarrow] = useState(innerWidth < width);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => setIsNarrow(element.offsetWidth < width);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [width]);
  return [ref, isNarrow];
}
