import { useEffect, useState } from 'react';

/** The text once typing has paused. Clearing it takes effect at once. */
export function useDebounced(text: string, delay = 150): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), text ? delay : 0);
    return () => clearTimeout(timer);
  }, [text, delay]);
  return text && settled;
}
