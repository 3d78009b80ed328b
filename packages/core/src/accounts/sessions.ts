import { notFound } from '../api/ApiError';
import { SESSION_CHANGE } from '../api/Connection';
import type { CoreHandler } from '../endpoints/CoreHandler';
import { ownClaims } from './identify';
import { grant } from './records';
import { describeSession, end } from './sessionRecords';

export const signOut: CoreHandler<'signOut'> = ({ call }) =>
  end(call, describeSession(call, ownClaims(call)));

export const sessions: CoreHandler<'sessions'> = async ({ call, store, now, query: { limit, offset } }) => {
  const { sub, epoch, sid } = ownClaims(call);
  const where = { accountId: sub, tokenEpoch: epoch, ended: false, expiresAt: { gt: now.getTime() } };
  const { items, total } = await store.session.page({ limit, offset }, { where, sort: '-renewedAt' });
  return {
    total,
    items: items.map(({ id, startedAt, renewedAt, userAgent, address }) => ({
      id,
      isCurrent: id === sid,
      startedAt: new Date(startedAt).toISOString(),
      usedAt: new Date(renewedAt).toISOString(),
      userAgent,
      address,
    })),
  };
};

export const endSession: CoreHandler<'endSession'> = async ({ call, store, user, body }) => {
  const session = await store.session.get(body.id);
  if (session.accountId !== user.id) throw notFound('session', body.id);
  await end(call, session);
};

/** By the account's epoch, which also ends a session that could not be stored. */
export const endOtherSessions: CoreHandler<'endOtherSessions'> = async ({ call, store, user }) => {
  call.changes.add(SESSION_CHANGE, [user.id]);
  return grant(call, await store.account.update(user.id, { tokenEpoch: ownClaims(call).epoch + 1 }));
};
