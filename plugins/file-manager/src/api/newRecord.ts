import type { BlobInfo } from '@dashloom/core/api';
import type { File, FileDraft } from './generated';
import { named } from './names';

export const contentFields = ({ id, type, size }: BlobInfo): Pick<File, 'blob' | 'mediaType' | 'size'> => ({
  blob: id,
  mediaType: type,
  size,
});

/** Without content, it is a folder. */
export function newRecord(folderId: string, name: string, now: Date, content?: BlobInfo): FileDraft {
  const time = now.toISOString();
  return {
    ...named(name),
    ...(content ? contentFields(content) : { size: 0 }),
    folderId,
    isFolder: !content,
    created: time,
    modified: time,
    opened: null,
    offline: false,
  };
}
