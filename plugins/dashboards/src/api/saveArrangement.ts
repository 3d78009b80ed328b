import type { Handler } from './generated';

export const saveArrangement: Handler<'saveArrangement'> = async ({ store, body: { id, order, hidden } }) => {
  await ((await store.arrangement.count({ where: { id } })) > 0
    ? store.arrangement.update(id, { order, hidden })
    : store.arrangement.insert({ id, order, hidden }));
};
