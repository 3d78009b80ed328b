import { ApiError } from '../../api/ApiError';
import type { Call } from '../../dispatch/Call';
import type { Account } from '../../endpoints/generated';
import { isPermitted } from '../../manifest/permission';

/** All that a session may do until its user has enrolled. */
const FOR_ENROLLING = ['renewToken', 'signOut', 'beginTwoFactor', 'confirmTwoFactor'];

/** A provider's users have no password here, and their second factor is the provider's to ask for. */
export function needsTwoFactor({ surroundings }: Call, { provider, role }: Account): boolean {
  const { twoFactorFor } = surroundings.app.backend;
  return !!twoFactorFor && !provider && isPermitted(twoFactorFor, role);
}

export const mustEnrol = (call: Call, account: Account): boolean =>
  !account.hasTwoFactor && needsTwoFactor(call, account);

export function assertEnrolled(
  call: Call,
  account: Account,
  target?: { pluginId: string; name: string },
): void {
  if (mustEnrol(call, account) && !(target?.pluginId === 'core' && FOR_ENROLLING.includes(target.name)))
    throw new ApiError(403, 'mustEnrol', 'This account must turn on two-factor sign-in first.');
}
