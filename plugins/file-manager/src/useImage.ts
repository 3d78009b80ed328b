import { useStoredImage } from '@dashloom/core';
import { useState } from 'react';
import type { Entry } from './api/generated';
import { useCalls } from './hooks';

interface LoadedImage {
  /** The props of an `<img>`, in which an SVG can neither run scripts nor load anything. */
  image?: { src: string; onError: () => void };
  isBroken: boolean;
}

export function useImage({ id, blob }: Entry, isWanted = true): LoadedImage {
  const { call } = useCalls();
  const { src, error } = useStoredImage(isWanted ? blob : undefined, () =>
    call('download', { query: { id } }),
  );
  const [broken, setBroken] = useState<string>();
  return {
    image: src ? { src, onError: () => setBroken(blob) } : undefined,
    isBroken: !!error || broken === blob,
  };
}
