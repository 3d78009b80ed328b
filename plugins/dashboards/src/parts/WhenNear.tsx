import { Skeleton } from '@mui/material';
import { Suspense, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

/** Holds lazy children back, and so their code, until they are about to scroll into view. */
export function WhenNear({ children }: { children: ReactNode }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  const [isNear, setIsNear] = useState(false);
  useEffect(() => {
    if (isNear || !ref.current) return undefined;
    // One margin for a window that scrolls, and one for a pane that does.
    const margins = { rootMargin: '200px', scrollMargin: '200px' };
    const observer = new IntersectionObserver(
      (entries) => setIsNear(entries.some((entry) => entry.isIntersecting)),
      margins,
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [isNear]);

  const skeleton = <Skeleton ref={ref} variant="rounded" sx={{ flex: 1, bgcolor: 'action.hover' }} />;
  return isNear ? <Suspense fallback={skeleton}>{children}</Suspense> : skeleton;
}
