import { assertImage } from '@dashloom/core/api';
import { videoTypes } from '../profile/videoTypes';
import type { Handler } from './generated';

export const photosVideos: Handler<'photosVideos'> = async ({ store }) => {
  const all = await store.medium.find({ sort: '-date,-$created' });
  return [...new Set(all.map(({ date }) => date.slice(0, 7)))].map((month) => {
    const media = all.filter(({ date }) => date.startsWith(month));
    return { id: month, name: month, info: String(media.length), media };
  });
};

export const addMedium: Handler<'addMedium'> = async ({ store, body, today }) => {
  const type = videoTypes.includes(body.type) ? 'video' : 'photo';
  if (type === 'photo') assertImage(body);
  const { id } = await store.blobs.put(body);
  return store.medium.insert({
    type,
    title: body.name.replace(/(?<=.)\.\w+$/, ''),
    date: today,
    preview: id,
  });
};

export const mediumFile: Handler<'mediumFile'> = ({ store, query }) => store.blobs.get(query.id);
export const removeMedium: Handler<'removeMedium'> = async ({ store, body }) => {
  await store.medium.remove(body.id);
};
export const restoreMedium: Handler<'restoreMedium'> = async ({ store, body }) => {
  await store.medium.restore(body.id);
};
