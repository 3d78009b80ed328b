import { unlessMissing, type Caller } from '@dashloom/core/api';
import type { Board, BoardHead, Card, FullBoard, FullCard, FullList, Member, Settings } from './generated';
import { boardOf, cardsIn, listsIn, type BoardContext } from './records';

export const NEWEST_FIRST = '-time,-$created';

/** Nothing for an account that is gone. */
export async function accountOf({ people }: BoardContext, id: string): Promise<Member | undefined> {
  const person = await unlessMissing(people.get(id));
  return person && { id, name: person.name, avatar: person.avatar };
}

export async function membersOf(context: BoardContext, { accountIds, outsiders }: Board): Promise<Member[]> {
  const members: Member[] = [];
  for (const id of accountIds) {
    const account = await accountOf(context, id);
    if (account) members.push(account);
  }
  return [...members, ...outsiders.map((person) => ({ ...person, avatar: '', isOutsider: true }))];
}

export function toSettings({ color, cardCoverImages, subscriberIds }: Board, user: Caller): Settings {
  return { color, cardCoverImages, subscribed: subscriberIds.includes(user.id) };
}

export function toFullCard(card: Card, user: Caller): FullCard {
  return { ...card, subscribed: card.subscriberIds.includes(user.id) };
}

export async function toHead(context: BoardContext, board: Board): Promise<BoardHead> {
  const { id, version, name, uri, description } = board;
  return {
    id,
    version,
    name,
    uri,
    description,
    settings: toSettings(board, context.user),
    members: await membersOf(context, board),
    labels: await context.store.label.find({ where: { boardId: id }, sort: '$created' }),
  };
}

export async function fullLists(context: BoardContext, boardId: string, cards: Card[]): Promise<FullList[]> {
  return (await listsIn(context, boardId)).map(({ id, name, archived }) => ({
    id,
    name,
    archived,
    idCards: cards.filter(({ listId }) => listId === id).map((card) => card.id),
  }));
}

export async function fullBoard(context: BoardContext, boardId: string): Promise<FullBoard> {
  const head = await toHead(context, await boardOf(context, boardId));
  const cards = await cardsIn(context, { boardId });
  const activities = await context.store.activity.find({ where: { boardId }, sort: NEWEST_FIRST });
  // A card keeps the id of a label or member that was removed, so that putting it back loses nothing.
  const among = (ids: string[], known: { id: string }[]): string[] =>
    ids.filter((id) => known.some((entry) => entry.id === id));
  return {
    ...head,
    lists: await fullLists(context, boardId, cards),
    cards: cards.map((card) => ({
      ...toFullCard(card, context.user),
      idLabels: among(card.idLabels, head.labels),
      idMembers: among(card.idMembers, head.members),
      activities: activities.filter(({ cardId }) => cardId === card.id),
    })),
  };
}

export async function boardUnlessMinimal(
  context: BoardContext & { prefersMinimal: boolean },
  boardId: string,
): Promise<FullBoard | null> {
  return context.prefersMinimal ? null : fullBoard(context, boardId);
}
