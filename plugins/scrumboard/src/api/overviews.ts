import type { Handler } from './generated';
import { NEWEST_FIRST } from './replies';

const idsOf = (records: { id: string }[]): string[] => records.map(({ id }) => id);

export const updates: Handler<'updates'> = async ({ store, user, query }) => {
  const subscribed = { where: { subscriberIds: { contains: user.id } } };
  const page = await store.activity.page(query, {
    where: {
      idMember: { not: user.id },
      $or: [
        { boardId: { in: idsOf(await store.board.find(subscribed)) } },
        { cardId: { in: idsOf(await store.card.find(subscribed)) } },
      ],
    },
    sort: NEWEST_FIRST,
  });
  const cards = await store.card.find({ where: { id: { in: page.items.map(({ cardId }) => cardId) } } });
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  return {
    ...page,
    items: page.items.map((activity) => ({ activity, cardName: names.get(activity.cardId) ?? '' })),
  };
};

export const myCards: Handler<'myCards'> = async ({ store, user, query }) => {
  const page = await store.card.page(query, {
    where: {
      idMembers: { contains: user.id },
      due: { null: false },
      dueComplete: false,
      archived: false,
      listId: { in: idsOf(await store.list.find({ where: { archived: false } })) },
    },
    sort: 'due,name',
  });
  const names = new Map((await store.board.find()).map(({ id, name }) => [id, name]));
  const items = page.items.map(({ id, boardId, name, due }) => ({
    id,
    boardId,
    boardName: names.get(boardId) ?? '',
    name,
    due: due ?? '',
  }));
  return { ...page, items };
};
