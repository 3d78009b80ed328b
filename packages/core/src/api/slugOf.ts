import { foldText } from './foldText';

/** A title as a part of an address: its folded words, joined by hyphens. */
export const slugOf = (title: string): string =>
  foldText(title)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? '';
