import { ApiError } from '@dashloom/core/api';
import type { Handler } from './generated';

/** Anyone may call it, so the list has an end, and the reply never tells who is on it. */
export const subscribe: Handler<'subscribe'> = async ({ store, body, options, now }) => {
  if ((await store.subscriber.count({})) >= options.maxSubscribers)
    throw new ApiError(409, 'listFull', 'The list is full.');
  const email = body.email.toLowerCase();
  if ((await store.subscriber.count({ where: { email } })) === 0)
    await store.subscriber.insert({ email, time: now.toISOString() });
};

export const subscribers: Handler<'subscribers'> = ({ store, query }) =>
  store.subscriber.page(query, { sort: '-time' });
