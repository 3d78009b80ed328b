import { useEffect, useRef, type RefObject } from 'react';
import type { GridEvent } from './GridEvent';
import type { Draft } from './useDraft';

/** Keeps an event in sight while the keyboard places it, and gives it the focus back wherever it is then drawn. */
export function useFollowedEvent(
  grid: RefObject<HTMLElement | null>,
  events: GridEvent[],
  draft: Draft | undefined,
): (event: GridEvent | undefined) => void {
  const followed = useRef<GridEvent>(undefined);

  useEffect(() => {
    const stop = (): void => (followed.current = undefined);
    addEventListener('pointerdown', stop);
    return () => removeEventListener('pointerdown', stop);
  }, []);

  useEffect(() => {
    const placed = followed.current;
    if (!placed || !grid.current) return;
    // Moving a series gives its occurrences new ids.
    const { id } =
      events.find(
        ({ period, occurrence }) =>
          period.start === placed.period.start && occurrence?.title === placed.occurrence?.title,
      ) ?? placed;
    const element = grid.current
      .querySelector(`[data-event="${CSS.escape(id)}"]`)
      ?.closest<HTMLElement>('[role=button]');
    const { activeElement, body } = document;
    if (draft) element?.scrollIntoView({ block: 'nearest' });
    else if (activeElement === body || grid.current.contains(activeElement))
      (element ?? grid.current).focus();
    else followed.current = undefined;
  }, [grid, events, draft]);

  return (event) => (followed.current = event);
}
