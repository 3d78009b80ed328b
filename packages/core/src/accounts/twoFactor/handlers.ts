import { ApiError, unlessMissing } from '../../api/ApiError';
import { SESSION_CHANGE } from '../../api/Connection';
import type { Call } from '../../dispatch/Call';
import type { CoreHandler } from '../../endpoints/CoreHandler';
import type { Account, Refusal } from '../../endpoints/generated';
import { actorOf, toSummary } from '../administer';
import { ownClaims } from '../identify';
import { noteEvent } from '../noteEvent';
import { assertGuessesLeft, assertTriesLeft } from '../rateLimit';
import { grant, isPasswordOf, refuse } from '../records';
import { codeRefusals } from './codeRefusals';
import { newKey, newRecoveryCodes, recoveryHash, stepOf } from './codes';
import { needsTwoFactor } from './requirement';

async function refusalOfPassword(
  call: Call,
  account: Account,
  password: string,
): Promise<Refusal | undefined> {
  if (account.provider)
    throw new ApiError(
      409,
      'noPassword',
      `This account signs in with ${account.provider}, which asks for any second factor.`,
    );
  // The same count as for changing it, or a borrowed session would get twice the guesses.
  const tally = await assertTriesLeft(call, 'change password', account.id);
  if (isPasswordOf(call, account, password)) return undefined;
  await tally.spend();
  return refuse('currentPassword', 'Check your password');
}

export const twoFactor: CoreHandler<'twoFactor'> = async ({ call, store }) => {
  const account = await store.account.get(ownClaims(call).sub);
  const factor = account.hasTwoFactor ? await store.secondFactor.get(account.id) : undefined;
  return {
    isOn: !!factor,
    isRequired: needsTwoFactor(call, account),
    recoveryCodesLeft: factor?.recoveryHashes.length ?? 0,
  };
};

/** Whatever is in use stays so until the new key is confirmed. */
export const beginTwoFactor: CoreHandler<'beginTwoFactor'> = async ({ call, store, body }) => {
  const { sub: id, sid: sessionId } = ownClaims(call);
  const refusal = await refusalOfPassword(call, await store.account.get(id), body.currentPassword);
  if (refusal) return refusal;
  const [key, recoveryCodes] = [newKey(), newRecoveryCodes()];
  const pending = { key, sessionId, recoveryHashes: recoveryCodes.map(recoveryHash) };
  const { secondFactor } = store;
  await ((await unlessMissing(secondFactor.get(id)))
    ? secondFactor.update(id, { pending })
    : secondFactor.insert({ id, pending }));
  return { key, recoveryCodes };
};

export const confirmTwoFactor: CoreHandler<'confirmTwoFactor'> = async ({ call, store, now, body }) => {
  const { sub: id, sid, epoch } = ownClaims(call);
  const { pending } = (await unlessMissing(store.secondFactor.get(id))) ?? {};
  if (pending?.sessionId !== sid)
    throw new ApiError(409, 'twoFactorNotBegun', 'No set-up is under way in this session. Start again.');
  const { key, recoveryHashes } = pending;
  const tally = await assertGuessesLeft(call, key);
  const lastStep = stepOf(key, body.code, now);
  if (lastStep === undefined) {
    await tally.spend();
    return refuse('code', codeRefusals.wrong);
  }
  tally.forgive();
  await store.secondFactor.replace(id, { id, key, recoveryHashes, lastStep });
  const account = await store.account.update(id, { hasTwoFactor: true, tokenEpoch: epoch + 1 });
  await noteEvent(call, 'twoFactorOn', id, account);
  call.changes.add(SESSION_CHANGE, [id]);
  return grant(call, account);
};

export const turnOffTwoFactor: CoreHandler<'turnOffTwoFactor'> = async ({ call, store, body }) => {
  const account = await store.account.get(ownClaims(call).sub);
  if (needsTwoFactor(call, account))
    throw new ApiError(409, 'twoFactorRequired', 'Your role must use two-factor sign-in.');
  const refusal = await refusalOfPassword(call, account, body.currentPassword);
  if (refusal || !account.hasTwoFactor) return refusal ?? {};
  await store.secondFactor.remove(account.id);
  await noteEvent(
    call,
    'twoFactorOff',
    account.id,
    await store.account.update(account.id, { hasTwoFactor: false }),
  );
  call.changes.add(SESSION_CHANGE, [account.id]);
  return {};
};

/** It ends the account's sessions, one of which may be on the phone that was lost. */
export const resetTwoFactor: CoreHandler<'resetTwoFactor'> = async ({ call, store, user, body: { id } }) => {
  const { hasTwoFactor, tokenEpoch, email, displayName } = await store.account.get(id);
  if (id === user.id)
    throw new ApiError(
      409,
      'twoFactorOwn',
      'Change your own on the page "Two-factor sign-in", which asks for your password.',
    );
  if (!hasTwoFactor)
    throw new ApiError(409, 'twoFactorOff', `${email || displayName} has no two-factor sign-in to reset.`);
  await store.secondFactor.remove(id);
  const account = await store.account.update(id, { hasTwoFactor: false, tokenEpoch: tokenEpoch + 1 });
  await noteEvent(call, 'twoFactorReset', actorOf(user), account);
  call.changes.add(SESSION_CHANGE, [id]);
  return toSummary(account);
};
