import { applyEdit } from '../api/applyEdit';
import type { CardEdit, FullCard } from '../api/generated';
import { useCalls } from '../hooks';

/** Resolves to whether it was stored. With a `removal`, it says so and offers the edit that takes it back. */
export type EditCard = (edit: CardEdit, removal?: { message: string; undo: CardEdit }) => Promise<boolean>;

export function useCardEdit({ id: cardId, boardId }: FullCard): EditCard {
  const { act, call } = useCalls();
  return (edit, removal) =>
    act(
      'editCard',
      { body: { boardId, cardId, edit } },
      {
        preview: { card: (card) => (card.id === cardId ? { ...card, ...applyEdit(card, edit) } : card) },
        message: removal?.message,
        undo: removal && (() => call('editCard', { body: { boardId, cardId, edit: removal.undo } })),
      },
    );
}
