import { ApiError, notFound, type Caller, type SeedContext } from '@dashloom/core/api';
import type { Activity, Api, Board, Card, List } from './generated';

export type BoardContext = SeedContext<Api> & { user: Caller };

export async function boardOf({ store }: BoardContext, id: string): Promise<Board> {
  const [board] = await store.board.find({ where: { id } });
  if (!board) throw new ApiError(404, 'notFound', 'Requested board do not exist.');
  return board;
}

export async function listOf(context: BoardContext, boardId: string, id: string): Promise<List> {
  await boardOf(context, boardId);
  const list = await context.store.list.get(id);
  if (list.boardId !== boardId) throw notFound('list', id);
  return list;
}

export async function cardOf(context: BoardContext, boardId: string, id: string): Promise<Card> {
  await boardOf(context, boardId);
  const card = await context.store.card.get(id);
  if (card.boardId !== boardId) throw notFound('card', id);
  return card;
}

export const listsIn = ({ store }: BoardContext, boardId: string): Promise<List[]> =>
  store.list.find({ where: { boardId }, sort: 'position' });

export const cardsIn = (
  { store }: BoardContext,
  where: { boardId: string } | { listId: string },
): Promise<Card[]> => store.card.find({ where, sort: 'position' });

/** Whatever is stamped with it reaches the screens that ask for the board's changes. */
export async function nextRevision(context: BoardContext, boardId: string): Promise<number> {
  const revision = (await boardOf(context, boardId)).revision + 1;
  await context.store.board.update(boardId, { revision });
  return revision;
}

/** A removed card can carry no stamp, so the board notes that some are gone. */
export async function noteRemoval(context: BoardContext, boardId: string): Promise<void> {
  await context.store.board.update(boardId, { removalRevision: await nextRevision(context, boardId) });
}

export async function writeCard(context: BoardContext, card: Card, changes: Partial<Card>): Promise<Card> {
  const revision = await nextRevision(context, card.boardId);
  return context.store.card.update(card.id, { ...changes, revision });
}

export function logActivity(
  { store, user, now }: BoardContext,
  { boardId, id: cardId }: Card,
  type: Activity['type'],
  message = '',
  id?: string,
): Promise<Activity> {
  const author = { idMember: user.id, memberName: user.name };
  return store.activity.insert({ id, boardId, cardId, type, message, ...author, time: now.toISOString() });
}
