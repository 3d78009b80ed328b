import type { ActOptions } from '@dashloom/core';
import type { Api, Changes, Face, List } from '../api/generated';

type Preview = NonNullable<ActOptions<Api>['preview']>;

export function previewBoard(boardId: string, change: (changes: Changes) => Partial<Changes>): Preview {
  return {
    changes: (changes) =>
      changes.board.id === boardId ? { ...changes, ...change(changes), isPreview: true } : changes,
  };
}

const putting = <Item extends { id: string }>(items: Item[], item: Item): Item[] => [
  ...items.filter(({ id }) => id !== item.id),
  item,
];

export const previewCard = (boardId: string, card: Face): Preview =>
  previewBoard(boardId, ({ cards }) => ({ cards: putting(cards, card) }));

export const previewList = (list: List): Preview =>
  previewBoard(list.boardId, ({ lists }) => ({ lists: putting(lists, list) }));
