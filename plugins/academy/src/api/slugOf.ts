import { foldText } from '@dashloom/core/api';

export const slugOf = (title: string): string =>
  foldText(title)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? '';
