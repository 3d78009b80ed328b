import { API_TOKEN_PREFIX } from '../../api/apiTokenPrefix';
import { ApiError, invalid, notFound } from '../../api/ApiError';
import { DAY } from '../../api/calendarDate';
import type { Caller } from '../../api/contract';
import { newId } from '../../api/newId';
import type { Call } from '../../dispatch/Call';
import type { CoreHandler } from '../../endpoints/CoreHandler';
import type { ApiToken } from '../../endpoints/generated';
import { isPermitted } from '../../manifest/permission';
import { equals } from '../../store/Driver';
import { digest } from '../expiring';
import { claimsOf } from '../identify';
import { noteEvent } from '../noteEvent';
import { revokeTokens } from './revokeTokens';
import { deleteToken, putToken, tokenIn, tokenRows, type StoredToken } from './StoredToken';

const MOST_TOKENS = 50;
const USUAL_DAYS = 90;
/** So that whoever looks into a script that has stopped finds the cause. */
const KEPT_EXPIRED = 30 * DAY;

/** A command has no session, and acts with no account. */
const actorOf = (call: Call): string | null => claimsOf(call)?.sub ?? null;

const mayManage = ({ id, role }: Caller, accountId: string): boolean =>
  accountId === id || role.includes('admin');

const shown = ({ format: _format, accountId: _owner, ...token }: StoredToken, now: Date): ApiToken => ({
  ...token,
  isExpired: Date.parse(token.expiresAt) <= now.getTime(),
});

async function callablePlugins({ surroundings: { app } }: Call, { role }: Caller): Promise<string[]> {
  const others = Object.entries(app.plugins).filter(([id]) => id !== 'core');
  const ids = others.map(async ([id, plugin]) => {
    const { endpoints } = (await plugin.loadClient?.()) ?? plugin;
    return Object.values(endpoints).some(({ permission }) => isPermitted(permission, role)) ? id : [];
  });
  return (await Promise.all(ids)).flat();
}

export const apiTokens: CoreHandler<'apiTokens'> = async ({
  call,
  user,
  now,
  query: { accountId = user.id },
}) => {
  if (!mayManage(user, accountId))
    throw new ApiError(403, 'forbidden', "Only an admin may see another account's API tokens.");
  const tokens = (await tokenRows(call, equals('accountId', accountId))).map((row) =>
    shown(tokenIn(row), now),
  );
  return {
    tokens: tokens.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)),
    choices: accountId === user.id ? await callablePlugins(call, user) : [],
  };
};

export const createApiToken: CoreHandler<'createApiToken'> = async ({ call, store, user, now, body }) => {
  const { name, readOnly = false, plugins, days = USUAL_DAYS } = body;
  const account = await store.account.get(user.id);
  if (account.disabled)
    throw new ApiError(409, 'accountDisabled', `${account.email} is disabled. Enable the account first.`);
  if (call.surroundings.app.backend.passwordsOff && !account.provider)
    throw new ApiError(
      403,
      'passwordsOff',
      `Passwords are off, so a token would not work until ${account.email} has signed in through a provider.`,
    );
  // A command loads no plugin, and has checked the names against the config.
  const known = plugins && actorOf(call) ? await callablePlugins(call, user) : plugins;
  const unknown = plugins?.find((id) => !known?.includes(id));
  if (unknown !== undefined)
    throw invalid({ plugins: { code: 'enum', message: `"${unknown}" is not one of ${known?.join(', ')}` } });

  const longAgo = new Date(now.getTime() - KEPT_EXPIRED).toISOString();
  for (const row of await tokenRows(call, { op: 'lt', field: 'expiresAt', value: longAgo }))
    await deleteToken(call, row);
  if ((await tokenRows(call, equals('accountId', user.id))).length >= MOST_TOKENS)
    throw new ApiError(
      400,
      'tooManyTokens',
      `An account has at most ${MOST_TOKENS} API tokens. Revoke one first.`,
      {
        limit: MOST_TOKENS,
      },
    );

  const secret = API_TOKEN_PREFIX + newId(24);
  const token: StoredToken = {
    format: 1,
    id: newId(),
    accountId: user.id,
    name: name.trim(),
    ending: secret.slice(-4),
    readOnly,
    ...(plugins && { plugins: [...new Set(plugins)] }),
    createdAt: now.toISOString(),
    expiresAt: new Date(now.getTime() + days * DAY).toISOString(),
  };
  await putToken(call, digest(secret), token);
  await noteEvent(call, 'tokenCreate', actorOf(call), account, account, { token: token.name });
  return { token: shown(token, now), secret };
};

export const revokeApiToken: CoreHandler<'revokeApiToken'> = async ({ call, store, user, body: { id } }) => {
  const [token] = (await tokenRows(call, equals('id', id))).map(tokenIn);
  if (!token || !mayManage(user, token.accountId)) throw notFound('API token', id);
  await revokeTokens(call, actorOf(call), await store.account.get(token.accountId), id);
};
