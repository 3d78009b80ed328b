// One export for each call in endpoints.json. They run unchanged in the browser and on the server.
import type { Handler } from './generated';

export const items: Handler<'items'> = ({ store, query }) =>
  store.item.page(query, { where: { status: query.status }, sort: '-$created' });

export const item: Handler<'item'> = ({ store, query }) => store.item.get(query.id);

export const createItem: Handler<'createItem'> = ({ store, body }) => store.item.insert(body);

export const updateItem: Handler<'updateItem'> = ({ store, body }) => store.item.update(body.id, body);

export const removeItems: Handler<'removeItems'> = async ({ store, body }) => {
  for (const id of body.ids) await store.item.remove(id);
};

export const restoreItems: Handler<'restoreItems'> = async ({ store, body }) => {
  for (const id of body.ids) await store.item.restore(id);
};
