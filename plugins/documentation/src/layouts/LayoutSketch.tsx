import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import type { Layout } from './layouts';

export function LayoutSketch({
  layout: { params, side, placement, scroll, tabbed },
}: {
  layout: Layout;
}): ReactElement {
  const { palette, direction } = useTheme();
  const start = side === 'left' ? 60 : 10;
  const width = side ? 130 : 180;
  const sidebarTop = placement ? 26 : 0;
  const lines = params.style === 'blank' ? [] : [46, 58, 70];
  return (
    <svg
      aria-hidden
      viewBox="0 0 200 90"
      style={{
        display: 'block',
        marginBottom: 12,
        borderRadius: 6,
        background: palette.background.default,
        scale: direction === 'rtl' ? '-1 1' : undefined,
      }}
    >
      {side && (
        <rect
          x={side === 'left' ? 0 : 150}
          y={sidebarTop}
          width={50}
          height={90}
          fill={palette.primary.main}
          opacity={0.18}
        />
      )}
      <rect x={placement ? 10 : start} y={10} width={56} height={7} rx={3} fill={palette.text.secondary} />
      {params.style === 'carded' && (
        <rect
          x={start}
          y={26}
          width={width}
          height={scroll ? 56 : 70}
          rx={4}
          fill={palette.background.paper}
          stroke={palette.divider}
        />
      )}
      {tabbed &&
        [0, 1, 2].map((tab) => (
          <rect
            key={tab}
            x={start + 8 + tab * 26}
            y={33}
            width={20}
            height={4}
            rx={2}
            fill={tab ? palette.divider : palette.primary.main}
          />
        ))}
      {lines.map((y) => (
        <rect
          key={y}
          x={start + 8}
          y={tabbed ? y : y - 8}
          width={width - 24}
          height={4}
          rx={2}
          fill={palette.divider}
        />
      ))}
      {scroll && (
        <rect x={start + width - 7} y={32} width={3} height={22} rx={1.5} fill={palette.text.secondary} />
      )}
    </svg>
  );
}
