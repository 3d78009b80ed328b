import type { Lane } from '../board/filters';

export interface Movable {
  kind: 'card' | 'list';
  id: string;
}

/** Something lifted, and where it would land. A neighbour names the place, since others may move cards meanwhile. */
export interface Move extends Movable {
  /** For a card. */
  listId?: string;
  /** Without it, the last place. */
  beforeId?: string;
}

export type Step = 'up' | 'down' | 'back' | 'forward';

function idsBeside(lanes: Lane[], { kind, listId }: Move): string[] {
  if (kind === 'list') return lanes.map(({ list }) => list.id);
  return lanes.find(({ list }) => list.id === listId)?.cards.map(({ id }) => id) ?? [];
}

/** The visible cards or lists among which it would land. */
export const neighbours = (lanes: Lane[], move: Move): string[] =>
  idsBeside(lanes, move).filter((id) => id !== move.id);

export function placeOf(lanes: Lane[], move: Move): number {
  const others = neighbours(lanes, move);
  const index = others.indexOf(move.beforeId ?? '');
  return index < 0 ? others.length : index;
}

/** The move that would leave it where it is. */
export function atRest(lanes: Lane[], { kind, id }: Movable): Move {
  const home = kind === 'card' ? lanes.find(({ cards }) => cards.some((card) => card.id === id)) : undefined;
  const move = { kind, id, listId: home?.list.id };
  const ids = idsBeside(lanes, move);
  return { ...move, beforeId: ids[ids.indexOf(id) + 1] };
}

export const isSamePlace = (a: Move, b: Move): boolean => a.listId === b.listId && a.beforeId === b.beforeId;

export function stepped(lanes: Lane[], move: Move, step: Step): Move {
  const by = step === 'up' || step === 'back' ? -1 : 1;
  const isSideways = step === 'back' || step === 'forward';
  const place = placeOf(lanes, move);
  if (isSideways === (move.kind === 'list'))
    return { ...move, beforeId: neighbours(lanes, move)[Math.max(0, place + by)] };
  if (move.kind === 'list') return move;
  const listId = lanes[lanes.findIndex(({ list }) => list.id === move.listId) + by]?.list.id;
  return listId ? { ...move, listId, beforeId: neighbours(lanes, { ...move, listId })[place] } : move;
}
