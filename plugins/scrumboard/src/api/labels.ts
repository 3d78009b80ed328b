import type { Handler } from './generated';

export const newLabel: Handler<'newLabel'> = ({ store, body }) => store.label.insert(body);

export const updateLabel: Handler<'updateLabel'> = ({ store, body }) =>
  store.label.update(body.id, { name: body.name, class: body.class, version: body.version });

export const removeLabel: Handler<'removeLabel'> = ({ store, body }) => store.label.remove(body.labelId);

export const restoreLabel: Handler<'restoreLabel'> = async ({ store, body }) => {
  await store.label.restore(body.labelId);
};
