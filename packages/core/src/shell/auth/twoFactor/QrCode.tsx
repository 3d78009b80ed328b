import type { ReactElement } from 'react';
import { encode } from 'uqr';

const SIZE = 184;

/** Black on white in any theme, since not every scanner reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = encode(text, { border: 3 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      role="img"
      aria-label={label}
      width={SIZE}
      height={SIZE}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ background: 'white', borderRadius: 8, justifySelf: 'center' }}
    >
      <path d={path} fill="black" />
    </svg>
  );
}
