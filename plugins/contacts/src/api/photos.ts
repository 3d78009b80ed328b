import { ApiError, assertImage, type FileData } from '@dashloom/core/api';

export const LARGEST_PHOTO = 2 * 2 ** 20;

export function assertPhoto(file: FileData): void {
  assertImage(file);
  if (file.bytes.length > LARGEST_PHOTO)
    throw new ApiError(413, 'tooLarge', 'The photo is larger than the limit of 2 MB.', {
      limit: LARGEST_PHOTO,
    });
}
