import { assertImage } from '@dashloom/core/api';
import type { Handler } from './generated';

export const uploadImage: Handler<'uploadImage'> = async ({ store, body }) => {
  assertImage(body);
  return { id: (await store.blobs.put(body)).id };
};

export const image: Handler<'image'> = ({ store, query }) => store.blobs.get(query.id);
