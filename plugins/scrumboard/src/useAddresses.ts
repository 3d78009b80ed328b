import { useRouteAddress } from '@dashloom/core';

export interface Addresses {
  boards: string;
  newBoard: string;
  board: (board: { id: string; uri: string }) => string;
  card: (boardId: string, cardId: string) => string;
}

export function useAddresses(): Addresses {
  const addressOf = useRouteAddress();
  return {
    boards: addressOf('boards') ?? '/',
    newBoard: addressOf('new') ?? '/',
    board: ({ id, uri }) => addressOf('board', { boardId: id, boardUri: uri }) ?? '/',
    card: (boardId, cardId) => addressOf('board', { boardId, boardUri: 'card', cardId }) ?? '/',
  };
}
