import { ApiError } from '@dashloom/core/api';

/** Leaves a parcel that tells of each attempt. */
export default async function work({ store, notify, payload, attempt, now, user, signal }) {
  const { name = now.toISOString(), failsUntil = 0, status = 503, hangs } = payload ?? {};
  await store.parcel.insert({ name: `${name} ${attempt}` });
  if (user) await notify({ to: user.id, text: `Attempt ${attempt}` });
  if (hangs) await new Promise((resolve) => signal.addEventListener('abort', resolve));
  if (attempt < failsUntil) throw new ApiError(status, 'notYet', 'Not yet.');
}
