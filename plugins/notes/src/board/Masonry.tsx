import { Box } from '@mui/material';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

const ROW = 4;
const GAP = 16;

/** A grid of thin rows. CSS columns would run down before across, and bury the second newest note. */
export function Masonry({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Box
      component="ul"
      aria-label={label}
      sx={{
        m: 0,
        p: 0,
        listStyle: 'none',
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(208px, 100%), 1fr))',
        gridAutoRows: `${ROW}px`,
        columnGap: `${GAP}px`,
        alignItems: 'start',
      }}
    >
      {children}
    </Box>
  );
}

/** Spans as many rows as its content needs. */
export function MasonryItem({ children }: { children: ReactNode }): ReactElement {
  const ref = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const item = ref.current;
    if (!item) return undefined;
    const fit = (): void =>
      item.style.setProperty('grid-row-end', `span ${Math.ceil((item.offsetHeight + GAP) / ROW)}`);
    // Fitting can bring a scrollbar, which would resize the items again within the observer's own turn.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    fit();
    observer.observe(item);
    return () => observer.disconnect();
  }, []);
  return <li ref={ref}>{children}</li>;
}
