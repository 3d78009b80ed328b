import type { CoreHandler } from '../endpoints/CoreHandler';
import { invalidToken } from './identify';
import { noteEvent } from './noteEvent';
import { guest } from './people';
import { assertUserDataFits } from './assertUserDataFits';
import { assertTriesLeft } from './rateLimit';
import { assertPasswordsOn, grant, isPasswordOf, refuse, setPassword, toUser } from './records';

/** Whatever else the request holds, only the caller's own profile and settings change. */
export const updateUser: CoreHandler<'updateUser'> = async ({ call, store, user, body }) => {
  if (user === guest) throw invalidToken();
  const { displayName, photoURL, shortcuts, settings, chosenAt } = body.user.data ?? {};
  const stored = await store.account.get(user.id);
  assertUserDataFits(body.user.data ?? {}, stored);
  const photo = photoURL !== undefined && photoURL !== stored.photoURL && { photoURL, hasOwnPhoto: true };
  const account = await store.account.update(user.id, {
    displayName,
    ...photo,
    shortcuts,
    settings,
    chosenAt,
  });
  await noteEvent(call, 'update', user.id, account, stored);
  return { user: toUser(account) };
};

export const changePassword: CoreHandler<'changePassword'> = async ({ call, store, user, body }) => {
  assertPasswordsOn(call);
  const tally = await assertTriesLeft(call, 'change password', user.id);
  const account = await store.account.get(user.id);
  if (isPasswordOf(call, account, body.currentPassword))
    return grant(call, await setPassword(call, account, body.password));
  await tally.spend();
  return refuse('currentPassword', 'Check your password');
};
