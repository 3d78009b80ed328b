import { LARGEST_PHOTO } from '../../api/photos';
import type { Note } from '../PortableContact';
import type { Property } from './splitCards';

/** Cards name the type in many ways, or not at all, so it is told by how the base64 starts. */
const signatures = {
  '/9j/': 'jpeg',
  iVBOR: 'png',
  R0lGO: 'gif',
  UklGR: 'webp',
  PHN2Z: 'svg+xml',
  PD94b: 'svg+xml',
  AAAA: 'avif',
};

/** A card's own picture, as an embedded file. One that is only linked is never fetched. */
export function readPhoto({ value }: Property, note: Note): string | null {
  if (/^\s*https?\\?:/i.test(value)) {
    note('linkedPhoto', { url: value.replaceAll('\\', '').trim() });
    return null;
  }
  const digits = value.replace(/^\s*data\\?:[^,]*,/i, '').replace(/[\s=]/g, '');
  const [, type] = Object.entries(signatures).find(([start]) => digits.startsWith(start)) ?? [];
  if (!type || /[^\w+/]|_/.test(digits) || digits.length * 0.75 > LARGEST_PHOTO) {
    if (digits) note('badPhoto');
    return null;
  }
  // One digit too many holds no byte, and would fail the whole.
  return `data:image/${type};name=photo;base64,${digits.length % 4 === 1 ? digits.slice(0, -1) : digits}`;
}
