import type { Label as Chip } from '@dashloom/core';
import type { TFunction } from 'i18next';
import type { Label } from './api/generated';
import { colorIn, colorNameIn } from './colors';

/** A label without a name goes by its colour's. */
export function toChip(t: TFunction, label: Label): Chip {
  const title = label.name || t(`colors.${colorNameIn(label.class) ?? 'none'}`);
  return { id: label.id, title, color: colorIn(label.class) };
}
