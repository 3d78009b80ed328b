import { useRef, type DOMAttributes } from 'react';

const LEAST_DISTANCE = 60;

/** Handlers for a sideways swipe by finger or pen. A mouse is left to select text. */
export function useSwipe(onSwipe: (towards: 'left' | 'right') => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ pointerType, isPrimary, clientX: x, clientY: y }) {
      start.current = pointerType !== 'mouse' && isPrimary ? { x, y } : undefined;
    },
    onPointerUp({ clientX, clientY }) {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      start.current = undefined;
      if (Math.abs(across) > Math.max(LEAST_DISTANCE, 2 * Math.abs(down)))
        onSwipe(across < 0 ? 'left' : 'right');
    },
  };
}
