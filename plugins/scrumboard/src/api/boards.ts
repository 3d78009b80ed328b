import { ApiError } from '@dashloom/core/api';
import { toggled } from './applyEdit';
import { createBoard, nameAndUri } from './createBoard';
import type { BoardEntry, Handler } from './generated';
import { boardOf, listsIn } from './records';
import { fullBoard, membersOf, toFullCard, toHead, toSettings } from './replies';
import { toFace } from './toFace';

export const boards: Handler<'boards'> = async (context) => {
  const { store, query } = context;
  const page = await store.board.page(query, { sort: 'name' });
  const items: BoardEntry[] = [];
  for (const board of page.items) {
    const { id, name, uri, description, color } = board;
    const open = (await listsIn(context, id)).filter(({ archived }) => !archived).map((list) => list.id);
    const cardCount = await store.card.count({ where: { listId: { in: open }, archived: false } });
    items.push({ id, name, uri, description, color, cardCount, members: await membersOf(context, board) });
  }
  return { ...page, items };
};

export const exportBoards: Handler<'exportBoards'> = async (context) => {
  const { boardId, ...query } = context.query;
  const found = boardId
    ? [await boardOf(context, boardId)]
    : (await context.store.board.page(query, { sort: 'name' })).items;
  return (await import('../transfer/writeBoards')).writeBoards(context, found);
};

export const board: Handler<'board'> = (context) => fullBoard(context, context.query.boardId);

export const changes: Handler<'changes'> = async (context) => {
  const { card } = context.store;
  const { boardId, since } = context.query;
  const stored = await boardOf(context, boardId);
  const lists = await listsIn(context, boardId);
  // A screen is ahead of the board after a backup has been restored.
  const needsAll = since === 0 || since > stored.revision;
  const unseenLists = lists.filter(({ revision }) => needsAll || revision > since).map(({ id }) => id);
  const cards = await card.find({
    where: { boardId, $or: [{ revision: { gt: since } }, { listId: { in: unseenLists } }] },
  });
  const all = needsAll
    ? cards
    : stored.removalRevision > since
      ? await card.find({ where: { boardId } })
      : undefined;
  return {
    board: await toHead(context, stored),
    revision: stored.revision,
    lists,
    remaining: all?.map(({ id }) => id),
    cards: cards.map((card) => toFace(toFullCard(card, context.user))),
  };
};

export const matches: Handler<'matches'> = async ({ store, query: { boardId, q } }) =>
  (await store.card.find({ where: { boardId }, search: q })).map(({ id }) => id);

export const newBoard: Handler<'newBoard'> = async (context) =>
  fullBoard(context, (await createBoard(context, context.body.board ?? {})).board.id);

/** The copy is the caller's alone, and starts without comments or activity. */
export const copyBoard: Handler<'copyBoard'> = async (context) => {
  const { boardId, name } = context.body;
  const source = await fullBoard(context, boardId);
  const members = source.members.filter(({ isOutsider }) => isOutsider);
  const { id, uri } = (await createBoard(context, { ...source, id: undefined, name, members })).board;
  return { id, uri };
};

export const renameBoard: Handler<'renameBoard'> = async (context) => {
  const { id } = await boardOf(context, context.body.boardId);
  return (await context.store.board.update(id, nameAndUri(context.body.boardTitle))).name;
};

export const updateBoard: Handler<'updateBoard'> = async (context) => {
  const { id, version, name, description } = context.body;
  const naming = name === undefined ? {} : nameAndUri(name);
  return toHead(context, await context.store.board.update(id, { ...naming, description, version }));
};

export const updateSettings: Handler<'updateSettings'> = async (context) => {
  const { store, user, body } = context;
  const { color, cardCoverImages, subscribed } = body.settings;
  const { id, subscriberIds } = await boardOf(context, body.boardId);
  const subscription =
    subscribed === undefined ? {} : { subscriberIds: toggled(subscriberIds, user.id, subscribed) };
  return toSettings(await store.board.update(id, { color, cardCoverImages, ...subscription }), user);
};

export const deleteBoard: Handler<'deleteBoard'> = async (context) =>
  context.store.board.remove((await boardOf(context, context.body.boardId)).id);

export const restoreBoard: Handler<'restoreBoard'> = async ({ store, body }) => {
  await store.board.restore(body.boardId);
};

export const people: Handler<'people'> = async (context) =>
  (await context.people.list({ search: context.query.q, limit: 20 })).map(({ id, name, avatar }) => ({
    id,
    name,
    avatar,
  }));

export const addMember: Handler<'addMember'> = async (context) => {
  const { boardId, memberId, outsiderName } = context.body;
  const { accountIds, outsiders } = await boardOf(context, boardId);
  if (outsiderName === undefined) {
    const person = await context.people.get(memberId);
    await context.store.board.update(boardId, { accountIds: toggled(accountIds, person.id, true) });
  } else if (![...accountIds, ...outsiders.map(({ id }) => id)].includes(memberId)) {
    await context.store.board.update(boardId, {
      outsiders: [...outsiders, { id: memberId, name: outsiderName }],
    });
  }
};

export const removeMember: Handler<'removeMember'> = async (context) => {
  const { boardId, memberId } = context.body;
  const stored = await boardOf(context, boardId);
  const accountIds = toggled(stored.accountIds, memberId, false);
  if (accountIds.length === 0)
    throw new ApiError(400, 'lastMember', 'Nobody else could open the board. Delete it instead.');
  const outsiders = stored.outsiders.filter(({ id }) => id !== memberId);
  await context.store.board.update(boardId, { accountIds, outsiders });
};
