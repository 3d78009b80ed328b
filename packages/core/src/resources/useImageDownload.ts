import type { FileData } from '../api/store/Store';
import { endpointName } from '../manifest/resources/names';
import { useCalls } from './useResource';

/** A resource's image is asked for through its record, and not by its own id. */
export function useImageDownload(
  resource: string,
  id: string | undefined,
  field: string,
): () => Promise<FileData> {
  const { call } = useCalls();
  return () => call(endpointName(resource, 'image'), { query: { id, field } }) as Promise<FileData>;
}
