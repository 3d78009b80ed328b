import type { CoreHandler } from '../CoreHandler';
import { invalidToken } from '../identify';
import { guest } from '../people';
import { assertTriesLeft } from './rateLimit';
import { grant, isPasswordOf, refuse, setPassword, toUser } from './records';

/** Whatever else the request holds, only the caller's own profile and settings change. */
export const updateUser: CoreHandler<'updateUser'> = async ({ store, user, body }) => {
  if (user === guest) throw invalidToken();
  const { displayName, photoURL, shortcuts, settings } = body.user.data ?? {};
  return {
    user: toUser(await store.account.update(user.id, { displayName, photoURL, shortcuts, settings })),
  };
};

export const changePassword: CoreHandler<'changePassword'> = async ({ call, store, user, body }) => {
  const tally = await assertTriesLeft(call, 'change password', user.id);
  const account = await store.account.get(user.id);
  if (isPasswordOf(call, account, body.currentPassword))
    return grant(call, await setPassword(call, account, body.password));
  await tally.spend();
  return refuse('currentPassword', 'Check your password');
};
