import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import type { Api, CardEdit } from '../generated';

export const start = (options: TestOptions<Api> = {}) =>
  testPlugin<Api>(new URL('../../../plugin.json', import.meta.url), { samples: false, ...options });

export const boardId = 'board';

/** A board that admin and staff share. Each list and card has its name for an id. */
export async function startBoard(lists: Record<string, string[]> = { todo: ['a', 'b', 'c'], done: [] }) {
  const app = await start();
  const { admin } = app;
  await admin.call('newBoard', {
    body: { board: { id: boardId, name: 'Plan', members: [{ id: 'staff', name: '' }] } },
  });
  for (const [listId, cards] of Object.entries(lists)) {
    await admin.call('newList', { body: { boardId, data: { id: listId, name: listId } } });
    for (const id of cards)
      await admin.call('newCard', { body: { boardId, listId, data: { id, name: id } } });
  }
  return app;
}

export const read = (client: TestClient<Api>, id = boardId) =>
  client.call('board', { query: { boardId: id } });

export const layout = async (client: TestClient<Api>) =>
  (await read(client)).lists.map(({ name, idCards }) => [`${name}:`, ...idCards].join(' '));

export const cardOf = (client: TestClient<Api>, cardId: string) =>
  client.call('card', { query: { boardId, cardId } });

export const edit = (client: TestClient<Api>, cardId: string, change: CardEdit) =>
  client.call('editCard', { body: { boardId, cardId, edit: change } });

export const move = (client: TestClient<Api>, cardId: string, listId: string, beforeId?: string) =>
  client.call('moveCard', { body: { boardId, cardId, listId, beforeId } });
