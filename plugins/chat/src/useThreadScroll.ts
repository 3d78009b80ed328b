import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Thread } from './useThread';

/** Within so many pixels of the end, the reader counts as following the conversation. */
const END_MARGIN = 48;
/** Within so many pixels of an edge, the next page loads. */
const LOAD_MARGIN = 160;

interface ThreadScroll {
  ref: RefObject<HTMLDivElement | null>;
  isAtEnd: boolean;
  onScroll: () => void;
  toEnd: () => void;
}

/** Starts at the element marked `data-start`, follows new messages from the end, and holds still as older ones load. */
export function useThreadScroll(thread: Thread): ThreadScroll {
  const ref = useRef<HTMLDivElement>(null);
  const [isAtEnd, setIsAtEnd] = useState(false);
  const last = useRef({ hasStarted: false, follows: true, first: 0, height: 0, top: 0 });
  const first = thread.lines?.[0]?.number ?? 0;

  function measure(): void {
    const box = ref.current;
    if (!box) return;
    const below = box.scrollHeight - box.scrollTop - box.clientHeight;
    const follows = below < END_MARGIN && !thread.hasNewer;
    last.current = { hasStarted: true, follows, first, height: box.scrollHeight, top: box.scrollTop };
    setIsAtEnd(follows);
    if (thread.error) return;
    if (thread.hasOlder && box.scrollTop < LOAD_MARGIN) thread.loadOlder();
    if (thread.hasNewer && below < LOAD_MARGIN) thread.loadNewer();
  }

  function settle(): void {
    const box = ref.current;
    if (!box) return;
    const before = last.current;
    const start = !before.hasStarted && box.querySelector<HTMLElement>('[data-start]');
    // The reader may have scrolled up a moment ago, before the event that says so.
    const hasLeft = box.scrollTop < Math.min(before.top, box.scrollHeight - box.clientHeight) - END_MARGIN;
    if (start) box.scrollTop = start.offsetTop - box.clientHeight / 3;
    else if (before.follows && !hasLeft) box.scrollTop = box.scrollHeight;
    else if (first < before.first) box.scrollTop += box.scrollHeight - before.height;
    measure();
  }

  useLayoutEffect(settle);

  const onResize = useEffectEvent(settle);
  useEffect(() => {
    const observer = new ResizeObserver(() => onResize());
    for (const element of [ref.current, ref.current?.firstElementChild])
      if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return {
    ref,
    isAtEnd,
    // Scrolling that the reader did not do, as when the input grows, must not end the following.
    onScroll: () => (ref.current?.scrollTop === last.current.top ? settle() : measure()),
    toEnd() {
      last.current = { ...last.current, follows: true, top: 0 };
      if (thread.hasNewer) thread.showLatest();
      else settle();
    },
  };
}
