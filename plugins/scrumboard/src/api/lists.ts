import type { Handler } from './generated';
import { GAP, keepingOmitted, makeRoom, positionBefore } from './positions';
import { boardOf, cardsIn, listOf, listsIn, nextRevision, noteRemoval } from './records';
import { boardUnlessMinimal, fullLists } from './replies';

export const newList: Handler<'newList'> = async (context) => {
  const { boardId, data } = context.body;
  await boardOf(context, boardId);
  const position = positionBefore(await listsIn(context, boardId));
  await context.store.list.insert({ id: data.id, boardId, name: data.name.trim(), position });
  return context.prefersMinimal ? null : fullLists(context, boardId, await cardsIn(context, { boardId }));
};

export const renameList: Handler<'renameList'> = async (context) => {
  const { boardId, listId, listTitle } = context.body;
  await listOf(context, boardId, listId);
  const { name } = await context.store.list.update(listId, { name: listTitle.trim() });
  return { listId, listTitle: name };
};

export const updateList: Handler<'updateList'> = ({ store, body: { id, version, name, archived } }) =>
  store.list.update(id, { version, name: name?.trim(), archived });

export const moveList: Handler<'moveList'> = async (context) => {
  const { list } = context.store;
  const { boardId, listId, beforeId } = context.body;
  await listOf(context, boardId, listId);
  const others = (await listsIn(context, boardId)).filter(({ id }) => id !== listId);
  const position = await makeRoom(others, beforeId, (other) => list.update(other.id, other));
  await list.update(listId, { position });
};

export const orderLists: Handler<'orderLists'> = async (context) => {
  const { boardId, lists } = context.body;
  await boardOf(context, boardId);
  const current = (await listsIn(context, boardId)).map(({ id }) => id);
  const wanted = lists.map(({ id }) => id).filter((id) => current.includes(id));
  for (const [index, id] of keepingOmitted(wanted, current).entries())
    await context.store.list.update(id, { position: (index + 1) * GAP });
  return boardUnlessMinimal(context, boardId);
};

export const removeList: Handler<'removeList'> = async (context) => {
  const { id } = await listOf(context, context.body.boardId, context.body.listId);
  await context.store.list.remove(id);
  await noteRemoval(context, context.body.boardId);
  return id;
};

export const restoreList: Handler<'restoreList'> = async (context) => {
  const { id, boardId } = await context.store.list.restore(context.body.listId);
  await context.store.list.update(id, { revision: await nextRevision(context, boardId) });
};
