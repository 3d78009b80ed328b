import { useEffect, useState } from 'react';

/** True from the first sign of a person: a moving pointer, a touch or a key. */
export function useIsInUse(): boolean {
  const [isInUse, setIsInUse] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function notice(): void {
      listening.abort();
      setIsInUse(true);
    }
    for (const type of ['pointermove', 'pointerdown', 'keydown'])
      addEventListener(type, notice, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isInUse;
}
