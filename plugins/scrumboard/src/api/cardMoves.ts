import type { Handler } from './generated';
import { GAP, keepingOmitted, makeRoom } from './positions';
import { cardOf, cardsIn, listOf, listsIn, logActivity, nextRevision } from './records';
import { boardUnlessMinimal } from './replies';

/** The place is named by a neighbour and not by an index, so it holds under a filter and beside others' moves. */
export const moveCard: Handler<'moveCard'> = async (context) => {
  const { card } = context.store;
  const { boardId, cardId, listId, beforeId } = context.body;
  const moved = await cardOf(context, boardId, cardId);
  const list = await listOf(context, boardId, listId);
  const revision = await nextRevision(context, boardId);
  const others = (await cardsIn(context, { listId })).filter(({ id }) => id !== cardId);
  const position = await makeRoom(others, beforeId, (other) => card.update(other.id, { ...other, revision }));
  await card.update(cardId, { listId, position, revision });
  if (moved.listId !== listId) await logActivity(context, moved, 'moved', list.name);
};

export const orderCards: Handler<'orderCards'> = async (context) => {
  const { boardId, lists: given } = context.body;
  const revision = await nextRevision(context, boardId);
  const lists = await listsIn(context, boardId);
  const cards = new Map((await cardsIn(context, { boardId })).map((card) => [card.id, card]));
  const homes = new Map([...cards.values()].map(({ id, listId }) => [id, listId]));
  for (const { id: listId, idCards = [] } of given.filter(({ id }) => lists.some((list) => list.id === id)))
    for (const id of idCards) if (cards.has(id)) homes.set(id, listId);

  for (const { id: listId, name } of lists) {
    const belongs = (id: string): boolean => homes.get(id) === listId;
    const wanted = given.find(({ id }) => id === listId)?.idCards ?? [];
    const order = keepingOmitted(wanted.filter(belongs), [...cards.keys()].filter(belongs));
    for (const [index, id] of order.entries()) {
      const before = cards.get(id);
      const position = (index + 1) * GAP;
      if (before?.listId === listId && before.position === position) continue;
      const after = await context.store.card.update(id, { listId, position, revision });
      if (before?.listId !== listId) await logActivity(context, after, 'moved', name);
    }
  }
  return boardUnlessMinimal(context, boardId);
};
