import { useStoredImage } from '@dashloom/core';
import { useCalls } from './hooks';

/** The `src` of a stored photo, once it has loaded. */
export function usePhoto(photoId: string | null | undefined): string | undefined {
  const { call } = useCalls();
  return useStoredImage(photoId, (id) => call('photo', { query: { id } })).src;
}
