import isEqual from 'fast-deep-equal';
import type { Identity, RoleMapping } from '../api/Admit';
import { SESSION_CHANGE } from '../api/Connection';
import type { Call } from '../dispatch/Call';
import { reportTo } from '../dispatch/Host';
import type { Account, Refusal } from '../endpoints/generated';
import { mapRoles } from './mapRoles';
import { noteEvent } from './noteEvent';
import { countAdmins, refuse } from './records';

export const NO_ROLE = 'Your account at the provider gives you no access to this app';
const LAST_ADMIN = 'The provider no longer makes you an admin, and there is no other';

export const issuedAt = ({ surroundings }: Call, { claims }: Identity): number =>
  typeof claims?.iat === 'number' ? claims.iat * 1000 : surroundings.now.getTime();

async function isLastAdmin(call: Call, { role, demo, isShutOut }: Account): Promise<boolean> {
  const isCounted = !isShutOut && !demo;
  return role.includes('admin') && (await countAdmins(call, call.surroundings.samples)) <= Number(isCounted);
}

/** Ends its sessions and stops its API tokens. It keeps its roles, since an account must have one. */
async function shutOut(call: Call, account: Account, mappedAt: number): Promise<void> {
  if (account.isShutOut) return;
  const tokenEpoch = account.tokenEpoch + 1;
  await (await call.coreStore()).account.update(account.id, { isShutOut: true, mappedAt, tokenEpoch });
  await noteEvent(call, 'shutOut', null, account);
  call.changes.add(SESSION_CHANGE, [account.id]);
}

/** Gives an account the roles that the provider's claims now map to, or shuts it out. */
export async function followClaims(
  call: Call,
  account: Account,
  identity: Identity,
  mapping: RoleMapping | undefined,
): Promise<Account | Refusal> {
  const accounts = (await call.coreStore()).account;
  if (!mapping?.claim)
    return account.mappedAt ? accounts.update(account.id, { mappedAt: 0, isShutOut: false }) : account;
  const mappedAt = issuedAt(call, identity);
  // Another device may still hold a token from before the change, which must not take it back.
  if (mappedAt < (account.mappedAt ?? 0)) return account.isShutOut ? refuse('token', NO_ROLE) : account;

  const role = mapRoles(mapping, identity);
  const losesLastAdmin = !role.includes('admin') && (await isLastAdmin(call, account));
  if (losesLastAdmin) {
    const cause = `The claim "${mapping.claim}" no longer maps ${account.email || account.displayName} to admin.`;
    call.followUps.push(async () =>
      reportTo(call.surroundings, 'The last admin was refused, so the app has none.', new Error(cause)),
    );
  }
  if (losesLastAdmin || role.length === 0) {
    await shutOut(call, account, mappedAt);
    return refuse('token', losesLastAdmin ? LAST_ADMIN : NO_ROLE);
  }
  if (account.mappedAt && !account.isShutOut && isEqual(role, account.role)) return account;
  const mapped = await accounts.update(account.id, { role, mappedAt, isShutOut: false });
  await noteEvent(call, 'update', null, mapped, account);
  call.changes.add(SESSION_CHANGE, [account.id]);
  return mapped;
}
