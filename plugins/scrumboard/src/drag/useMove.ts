import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lane } from '../board/filters';
import type { BoardActions } from '../board/useBoardActions';
import { atRest, isSamePlace, neighbours, placeOf, type Move } from './slots';

export interface Mover {
  move: Move | undefined;
  /** For screen readers. */
  announcement: string;
  aim: (move: Move) => void;
  drop: (move: Move) => void;
  cancel: () => void;
}

/** A move under way, by pointer or keyboard. Only a line shows its aim, so no card shifts until the drop. */
export function useMove(lanes: Lane[], actions: BoardActions): Mover {
  const { t } = useTranslation();
  const [move, setMove] = useState<Move>();
  const [outcome, setOutcome] = useState('');
  const listWith = (id?: string): Lane['list'] | undefined => lanes.find(({ list }) => list.id === id)?.list;

  function describe(target: Move): string {
    const place = { place: placeOf(lanes, target) + 1, total: neighbours(lanes, target).length + 1 };
    return t(`move.${target.kind}`, { ...place, name: listWith(target.listId)?.name });
  }

  function drop(target: Move): void {
    const { kind, id, listId, beforeId } = target;
    setMove(undefined);
    setOutcome(t('move.dropped', { place: describe(target) }));
    // Put back where it was, it also keeps its place among the cards that a filter hides.
    if (isSamePlace(target, atRest(lanes, target))) return;
    const list = listWith(id);
    const card = lanes.flatMap(({ cards }) => cards).find((candidate) => candidate.id === id);
    if (kind === 'list' && list) void actions.moveList(list, beforeId);
    else if (card && listId) void actions.moveCard(card, listId, beforeId);
  }

  return {
    move,
    announcement: move ? describe(move) : outcome,
    aim: (next) => setMove((last) => (last?.id === next.id && isSamePlace(last, next) ? last : next)),
    drop,
    cancel() {
      setMove(undefined);
      setOutcome(t('move.cancelled'));
    },
  };
}
