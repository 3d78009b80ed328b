import { ApiError } from '../ApiError';

/** Those that every browser shows. */
export const imageTypes = ['png', 'jpeg', 'gif', 'webp', 'avif', 'svg+xml'].map((type) => `image/${type}`);

/** Refuses an upload of any other type. */
export function assertImage({ type }: { type: string }): void {
  if (!imageTypes.includes(type))
    throw new ApiError(400, 'notImage', 'The file is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.');
}
