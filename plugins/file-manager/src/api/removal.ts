import { ROOT } from '../root';
import type { Handler } from './generated';
import { named } from './names';
import { freeName, idsBeneath } from './tree';

export const remove: Handler<'remove'> = async ({ store, body }) => {
  const contents = new Map<string, string[]>();
  for (const id of body.ids) contents.set(id, await idsBeneath(store.file, id));
  // A search can select both a folder and something in it, which then goes with the folder.
  const inner = new Set([...contents.values()].flat());
  for (const [id, removedContents] of contents) {
    if (inner.has(id)) continue;
    // Removed records cannot be searched for, so the folder remembers its own.
    await store.file.update(id, { removedContents });
    for (const gone of [id, ...removedContents]) await store.file.remove(gone);
  }
};

export const restore: Handler<'restore'> = async ({ store, body }) => {
  for (const id of body.ids) {
    const { removedContents = [] } = await store.file.restore(id);
    for (const inner of removedContents) await store.file.restore(inner);
  }
  // Meanwhile its folder may have gone, or its name been taken.
  for (const id of body.ids) {
    const file = await store.file.get(id);
    const folderId = (await store.file.count({ where: { id: file.folderId } })) > 0 ? file.folderId : ROOT;
    const name = await freeName(store.file, { ...file, folderId });
    await store.file.update(id, { folderId, ...named(name), removedContents: [] });
  }
};
