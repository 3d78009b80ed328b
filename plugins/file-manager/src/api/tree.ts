import { notFound, type Store } from '@dashloom/core/api';
import { ROOT } from '../root';
import type { Api, File } from './generated';
import { fitted, named, splitName } from './names';

export type Files = Store<Api['models']>['file'];

/** The folders from the top down to this one. Anything but a folder is "not found". */
export async function trailTo(files: Files, folderId: string): Promise<File[]> {
  const trail: File[] = [];
  for (let id = folderId; id !== ROOT;) {
    const folder = await files.get(id);
    if (!folder.isFolder) throw notFound('folder', id);
    trail.unshift(folder);
    id = folder.folderId;
  }
  return trail;
}

export async function idsBeneath(files: Files, folderId: string): Promise<string[]> {
  const ids: string[] = [];
  for (const { id, isFolder } of await files.find({ where: { folderId } })) {
    ids.push(id);
    if (isFolder) for (const inner of await idsBeneath(files, id)) ids.push(inner);
  }
  return ids;
}

/** A place for an item, which has an id if it exists already. */
type Place = Pick<File, 'folderId' | 'name'> & { id?: string };

export async function namesake(files: Files, { id, folderId, name }: Place): Promise<File | undefined> {
  const found = await files.find({ where: { folderId, nameKey: named(name).nameKey } });
  return found.find((other) => other.id !== id);
}

/** The name itself if it is free, or else "plan (2).txt" and so on. */
export async function freeName(files: Files, place: Place & { isFolder?: boolean }): Promise<string> {
  const [stem, suffix] = place.isFolder ? [place.name, ''] : splitName(place.name);
  let { name } = place;
  for (let copy = 2; await namesake(files, { ...place, name }); copy++)
    name = fitted(stem, ` (${copy})${suffix}`);
  return name;
}
