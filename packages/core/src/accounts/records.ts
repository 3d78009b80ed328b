import { ApiError, invalid } from '../api/ApiError';
import { SESSION_CHANGE } from '../api/Connection';
import { newId } from '../api/newId';
import type { Store } from '../api/Store';
import type { Call } from '../dispatch/Call';
import type { Account, Api, Grant, Refusal, User } from '../endpoints/generated';
import { claimsOf, SIGNING_KEY, signInFirst } from './identify';
import { noteEvent, noteSignIn } from './noteEvent';
import { hashPassword, passwordMatches } from './passwords';
import { accepted, listedAccounts } from './people';
import { signToken } from './tokens';
import { mustEnrol } from './twoFactor/requirement';
import { noteUse } from './sessionRecords';

export type CoreStore = Store<Api['models']>;

export const toLogin = (name: string): string => name.trim().toLowerCase();

export const refuse = (field: string, message: string): Refusal => ({ error: { [field]: message } });

export const signUpClosed = (): ApiError =>
  new ApiError(403, 'signUpClosed', 'Sign-up is closed. Ask an administrator for an invitation.');

export function assertPasswordsOn({ surroundings }: Call): void {
  if (surroundings.app.backend.passwordsOff)
    throw new ApiError(403, 'passwordsOff', 'Passwords are turned off by backend.signIn.passwords.');
}

export async function findByLogin(store: CoreStore, name: string): Promise<Account | undefined> {
  const login = toLogin(name);
  const [account] = await store.account.find({
    where: login.includes('@') ? { email: login } : { username: login },
    limit: 1,
  });
  return account;
}

export const isInvited = ({ disabled, passwordHash, subject }: Account): boolean =>
  !disabled && !passwordHash && !subject;

export function toUser({
  id,
  provider = 'jwt',
  role,
  displayName,
  photoURL,
  email,
  shortcuts,
  settings,
  chosenAt,
}: Account): User {
  return {
    uuid: id,
    from: provider,
    role,
    data: { displayName, photoURL, email, shortcuts, settings, chosenAt },
  };
}

/** A token for the caller's own session, or else for a new one. An account with a second factor must have passed that. */
export async function grant(call: Call, account: Account, { hasPassed = false } = {}): Promise<Grant> {
  const { now } = call.surroundings;
  const key = await (await call.coreStore()).secret.get(SIGNING_KEY);
  const held = claimsOf(call);
  if (account.hasTwoFactor && !hasPassed && held?.sub !== account.id) throw signInFirst();
  const { sid, auth_time } =
    held?.sub === account.id ? held : { sid: newId(), auth_time: Math.floor(now.getTime() / 1000) };
  const subject = { sub: account.id, name: account.displayName, epoch: account.tokenEpoch, sid, auth_time };
  if (held?.sub !== account.id) noteSignIn(call, 'signIn', account);
  await noteUse(call, subject);
  const user = { ...toUser(account), ...(mustEnrol(call, account) && { mustEnrol: true }) };
  return { user, access_token: signToken(subject, key.value, now) };
}

/** The admins who can sign in. */
export async function countAdmins(call: Call, demo = call.surroundings.demo): Promise<number> {
  const where = {
    ...listedAccounts(demo),
    role: { contains: 'admin' },
    disabled: false,
    ...(call.surroundings.app.backend.passwordsOff ? { subject: { null: false } } : accepted),
    $and: [{ $or: [{ isShutOut: false }, { isShutOut: { null: true } }] }],
  };
  return (await call.coreStore()).account.count({ where });
}

export function isPasswordOf(call: Call, account: Account | undefined, password: string): boolean {
  const hash = account?.passwordHash;
  return call.outside(`check ${hash}`, () => passwordMatches(password, hash, call.surroundings.hasher));
}

export function hashOfNewPassword(call: Call, password = ''): string {
  const { app, hasher } = call.surroundings;
  const limit = app.backend.minPasswordLength;
  if (password.length < limit)
    throw invalid({
      password: { code: 'minLength', message: `must have at least ${limit} characters`, limit },
    });
  return call.outside('new password', () => hashPassword(password, hasher));
}

/** Ends the account's sessions, API tokens and links with it, since whoever had the old one may have made them. */
export async function setPassword(
  call: Call,
  account: Account,
  password: string | undefined,
): Promise<Account> {
  const passwordHash = hashOfNewPassword(call, password);
  const { id, tokenEpoch } = account;
  await noteEvent(call, 'password', id, account);
  await (await import('./apiTokens/revokeTokens')).revokeTokens(call, id, account);
  call.changes.add(SESSION_CHANGE, [id]);
  return (await call.coreStore()).account.update(id, {
    passwordHash,
    tokenEpoch: tokenEpoch + 1,
    mailError: '',
  });
}
