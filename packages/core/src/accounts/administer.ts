import { ApiError, invalid } from '../api/ApiError';
import { SESSION_CHANGE } from '../api/Connection';
import type { Caller } from '../api/contract';
import type { Filter } from '../api/Store';
import type { Call } from '../dispatch/Call';
import type { CoreHandler } from '../endpoints/CoreHandler';
import type { Account, AccountSummary, IssuedLink } from '../endpoints/generated';
import { accepted, guest, listedAccounts } from './people';
import { sharedPhoto } from './photoLimit';
import { createPasswordLink, mailLink, type MailedLink } from './links';
import { noteEvent } from './noteEvent';
import { assertPasswordsOn, countAdmins, findByLogin, toLogin } from './records';

const withStatus: Record<AccountSummary['status'], Filter<Account>> = {
  active: { disabled: false, ...accepted },
  invited: { disabled: false, passwordHash: { null: true }, subject: { null: true } },
  disabled: { disabled: true },
};

export function toSummary({
  id,
  version,
  email,
  displayName,
  photoURL,
  role,
  demo,
  mailError,
  disabled,
  passwordHash,
  provider,
  mappedAt,
  isShutOut,
  hasTwoFactor,
}: Account): AccountSummary {
  const status = disabled ? 'disabled' : passwordHash || provider ? 'active' : 'invited';
  return {
    id,
    version,
    email,
    displayName,
    photoURL: sharedPhoto(photoURL),
    role,
    demo,
    mailError,
    status,
    provider,
    hasTwoFactor,
    providerRoles: mappedAt ? (isShutOut ? 'refused' : 'given') : undefined,
  };
}

/** A command acts with no account. */
export const actorOf = ({ id }: Caller): string | null => (id === guest.id ? null : id);

/** An account keeps a role of a plugin that is off. */
function assertKnownRoles(call: Call, given: string[] = [], held: string[] = []): void {
  const { roles } = call.surroundings.app;
  const unknown = given.find((role) => !roles.includes(role) && !held.includes(role));
  if (unknown !== undefined)
    throw invalid({ role: { code: 'enum', message: `"${unknown}" is not one of ${roles.join(', ')}` } });
}

async function issueLink(call: Call, account: Account, language: string | undefined): Promise<IssuedLink> {
  const link: MailedLink = call.surroundings.app.backend.passwordsOff
    ? { purpose: 'welcome', path: 'login' }
    : await createPasswordLink(call, account);
  mailLink(call, link, account, language);
  return {
    account: toSummary(account),
    path: link.path,
    expiresAt: link.expiresAt,
    mailed: !!call.surroundings.post,
  };
}

export const accounts: CoreHandler<'accounts'> = async ({
  call,
  store,
  query: { role, status, ...list },
}) => {
  // The order of any other field, such as the hash, would give some of it away.
  if (list.sort && !/^-?(displayName|email)$/.test(list.sort))
    throw invalid({ sort: { code: 'enum', message: 'must be displayName or email' } });
  const where = {
    ...listedAccounts(call.surroundings.demo),
    ...(status && withStatus[status]),
    role: { contains: role },
  };
  const { items, total } = await store.account.page(list, { where, sort: 'displayName' });
  return { items: items.map(toSummary), total };
};

export const accountRoles: CoreHandler<'accountRoles'> = async ({ call }) => call.surroundings.app.roles;

export const inviteAccount: CoreHandler<'inviteAccount'> = async ({
  call,
  store,
  user,
  body: { email, displayName, role, language },
}) => {
  assertKnownRoles(call, role);
  if (await findByLogin(store, email))
    throw invalid({ email: { code: 'emailInUse', message: 'is already in use' } });
  const account = await store.account.insert({
    email: toLogin(email),
    displayName: displayName.trim(),
    role,
  });
  await noteEvent(call, 'invite', actorOf(user), account, { ...account, email: '', role: [] });
  return issueLink(call, account, language);
};

export const updateAccount: CoreHandler<'updateAccount'> = async ({
  call,
  store,
  user,
  body: { id, version, displayName, role, disabled },
}) => {
  const before = await store.account.get(id);
  if (version !== undefined && version !== before.version)
    throw new ApiError(409, 'conflict', 'The account was changed elsewhere since it was read.', {
      current: toSummary(before),
    });
  assertKnownRoles(call, role, before.role);
  const hasAdmin = async (): Promise<boolean> =>
    (await countAdmins(call, call.surroundings.samples || before.demo)) > 0;
  const hadAdmin = await hasAdmin();
  // Or enabling the account again would bring its old tokens back.
  const tokenEpoch = before.tokenEpoch + Number(disabled === true);
  const after = await store.account.update(id, { displayName, role, disabled, tokenEpoch });
  if (hadAdmin && !(await hasAdmin()))
    throw new ApiError(
      409,
      'lastAdmin',
      `${before.email} is the last admin. Make someone else an admin first.`,
    );
  await noteEvent(call, 'update', actorOf(user), after, before);
  if (disabled) await (await import('./apiTokens/revokeTokens')).revokeTokens(call, actorOf(user), after);
  call.changes.add(SESSION_CHANGE, [id]);
  return toSummary(after);
};

export const resetAccountPassword: CoreHandler<'resetAccountPassword'> = async ({
  call,
  store,
  user,
  body,
}) => {
  assertPasswordsOn(call);
  const account = await store.account.get(body.id);
  if (account.disabled)
    throw new ApiError(409, 'accountDisabled', `${account.email} is disabled. Enable the account first.`);
  // A password would outlast the user's removal at the provider.
  if (account.provider)
    throw new ApiError(
      409,
      'noPassword',
      `${account.displayName} signs in with ${account.provider}, and has no password here.`,
    );
  await noteEvent(call, 'passwordLink', actorOf(user), account);
  return issueLink(call, account, body.language);
};

export const cancelInvitation: CoreHandler<'cancelInvitation'> = async ({ call, store, user, body }) => {
  const account = await store.account.get(body.id);
  const { id, email, passwordHash, provider } = account;
  if (passwordHash || provider)
    throw new ApiError(
      409,
      'alreadyAccepted',
      `${email} has accepted the invitation. Disable the account instead.`,
    );
  await (await import('./apiTokens/revokeTokens')).revokeTokens(call, actorOf(user), account);
  await store.account.remove(id);
  await noteEvent(call, 'remove', actorOf(user), account);
};
