import type { Store } from '../api/store/Store';
import type { CoreHandler } from './CoreHandler';
import type { Account, Api, Grant, Refusal, User } from './generated';
import { invalidToken, SIGNING_KEY } from './identify';
import { hashPassword, passwordMatches } from './passwords';
import { guest } from './people';
import { signToken } from './tokens';

type CoreStore = Store<Api['models']>;

const toLogin = (name: string): string => name.trim().toLowerCase();

const refuse = (field: string, message: string): Refusal => ({ error: { [field]: message } });

async function findByLogin(store: CoreStore, name: string): Promise<Account | undefined> {
  const login = toLogin(name);
  const [account] = await store.account.find({
    where: { $or: [{ email: login }, { username: login }] },
    limit: 1,
  });
  return account;
}

function toUser({ id, role, displayName, photoURL, email, shortcuts, settings }: Account): User {
  return { uuid: id, from: 'jwt', role, data: { displayName, photoURL, email, shortcuts, settings } };
}

async function grant(store: CoreStore, account: Account, now: Date): Promise<Grant> {
  const key = await store.secret.get(SIGNING_KEY);
  return {
    user: toUser(account),
    access_token: signToken({ sub: account.id, name: account.displayName }, key.value, now),
  };
}

export const signIn: CoreHandler<'signIn'> = async ({ store, body, now }) => {
  const account = await findByLogin(store, body.email);
  if (!account) return refuse('email', 'Check your username/email');
  if (!(await passwordMatches(body.password, account.passwordHash)))
    return refuse('password', 'Check your password');
  return grant(store, account, now);
};

export const renewToken: CoreHandler<'renewToken'> = async ({ store, user, now }) => {
  if (user === guest) throw invalidToken();
  return grant(store, await store.account.get(user.id), now);
};

export const register: CoreHandler<'register'> = async ({ store, body, now }) => {
  const displayName = body.displayName.trim();
  const error = {
    ...((await findByLogin(store, body.email)) && { email: 'The email is already in use' }),
    ...(!displayName && { displayName: 'Enter display name' }),
  };
  if (Object.keys(error).length > 0) return { error };
  const passwordHash = await hashPassword(body.password);
  return grant(
    store,
    await store.account.insert({ displayName, email: toLogin(body.email), passwordHash, role: ['admin'] }),
    now,
  );
};

/** Whatever else the request holds, only the caller's own profile and settings change. */
export const updateUser: CoreHandler<'updateUser'> = async ({ store, user, body }) => {
  if (user === guest) throw invalidToken();
  const { displayName, photoURL, shortcuts, settings } = body.user.data ?? {};
  return {
    user: toUser(await store.account.update(user.id, { displayName, photoURL, shortcuts, settings })),
  };
};
