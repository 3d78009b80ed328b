import type { CoreHandler } from '../endpoints/CoreHandler';
import { invalidToken, isUsable } from './identify';
import { noteSignIn } from './noteEvent';
import { guest } from './people';
import { assertTriesLeft } from './rateLimit';
import { assertPasswordsOn, findByLogin, grant, isPasswordOf, refuse, toLogin } from './records';

export const signIn: CoreHandler<'signIn'> = async ({ call, store, body }) => {
  assertPasswordsOn(call);
  const isMock = call.surroundings.app.backend.kind === 'mock';
  const tally = await assertTriesLeft(call, 'sign in', toLogin(body.email));
  const account = await findByLogin(store, body.email);
  if (isMock && !isUsable(call, account)) return refuse('email', 'Check your username/email');
  if (isPasswordOf(call, account, body.password) && isUsable(call, account)) {
    const refusal =
      account.hasTwoFactor &&
      (await (await import('./twoFactor/refusalOfCode')).refusalOfCode(call, account, body.code));
    if (refusal) return refusal;
    tally.forgive();
    return grant(call, account, { hasPassed: true });
  }
  await tally.spend();
  if (account) noteSignIn(call, 'signInRefused', account);
  // A real server does not tell strangers which accounts exist.
  return refuse('password', isMock ? 'Check your password' : 'Check your username/email and password');
};

export const renewToken: CoreHandler<'renewToken'> = async ({ call, store, user }) => {
  if (user === guest) throw invalidToken();
  return grant(call, await store.account.get(user.id));
};

export const signInOptions: CoreHandler<'signInOptions'> = async ({ call, mailer }) => ({
  demo: call.surroundings.demo,
  mail: mailer.isConfigured,
});
