import { ApiError } from '../ApiError';

/** The media types of the images that every browser shows, as a file input's `accept` wants them. */
export const imageTypes = ['png', 'jpeg', 'gif', 'webp', 'avif', 'svg+xml'].map((type) => `image/${type}`);

/** Throws a 400 for an upload whose stated type is none of `imageTypes`. It does not look at the bytes. */
export function assertImage({ type }: { type: string }): void {
  if (!imageTypes.includes(type))
    throw new ApiError(400, 'notImage', 'The file is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.');
}
