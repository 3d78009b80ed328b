import type { Admission, AdmitRules, Identity } from '../api/Admit';
import { SESSION_CHANGE } from '../api/Connection';
import type { Call } from '../dispatch/Call';
import type { Account } from '../endpoints/generated';
import { revokeTokens } from './apiTokens/revokeTokens';
import { followClaims, issuedAt, NO_ROLE } from './followClaims';
import { mapRoles } from './mapRoles';
import { notedAsNew, noteEvent } from './noteEvent';
import { sharedPhoto } from './photoLimit';
import { assertTriesLeft } from './rateLimit';
import { findByLogin, grant, isInvited, refuse, signUpClosed, toLogin } from './records';

const NAME_LENGTH = 100;
/** A whole office may share one address. */
const TRIES_PER_ADDRESS = 5;
const HAS_TWO_FACTOR = 'The account with your address has two-factor sign-in';

type ProviderLink = Pick<Account, 'provider' | 'issuer' | 'subject'> & { photoURL?: string };

const hasOwnPhoto = (account: Account): boolean =>
  account.hasOwnPhoto ?? account.photoURL.startsWith('data:');

/** Hands an invitation or a password's account to the provider, which ends its links, its sessions and its password. */
async function handOver(call: Call, account: Account, { photoURL, ...link }: ProviderLink): Promise<Account> {
  const { passwordHash, ...kept } = account;
  if (passwordHash) {
    await noteEvent(call, 'join', account.id, account);
    // Whoever knew the password could have made one.
    await revokeTokens(call, account.id, account);
  }
  call.changes.add(SESSION_CHANGE, [account.id]);
  return (await call.coreStore()).account.replace(account.id, {
    ...kept,
    ...link,
    photoURL: (!hasOwnPhoto(account) && photoURL) || account.photoURL,
    tokenEpoch: account.tokenEpoch + 1,
    mailError: '',
  });
}

export async function admitIdentity(
  call: Call,
  provider: string,
  verify: () => Promise<Identity | undefined>,
  { roles: mapping, joinAccounts }: AdmitRules = {},
): Promise<Admission> {
  const { app, address = '' } = call.surroundings;
  const { signUp, limits } = app.backend;
  const tally = await assertTriesLeft(call, 'admit', address, limits.signInAttempts * TRIES_PER_ADDRESS);
  const identity = call.outside(`identity from ${provider}`, verify);
  if (!identity?.issuer || !identity.subject) {
    await tally.spend();
    return refuse('token', 'The token was not accepted');
  }
  const enter = async (account: Account): Promise<Admission> => {
    const mapped = await followClaims(call, account, identity, mapping);
    return 'error' in mapped ? mapped : grant(call, mapped);
  };

  const { issuer, subject, name, email = '', emailVerified } = identity;
  // Nobody is kept out for their picture.
  const photoURL = sharedPhoto(identity.photoURL ?? '') || undefined;
  const store = await call.coreStore();
  const verified = emailVerified && email.includes('@') ? toLogin(email) : '';
  const holder = verified ? await findByLogin(store, verified) : undefined;
  // An account holds an address only if it is proven and free, or it would keep the owner from using it.
  const ownEmail = holder ? '' : verified;

  const [known] = await store.account.find({ where: { subject, issuer }, limit: 1 });
  if (known?.disabled) return refuse('token', 'This account is disabled');
  if (known) {
    const now = {
      email: known.email || ownEmail,
      photoURL: (!hasOwnPhoto(known) && photoURL) || known.photoURL,
    };
    const isSame = now.email === known.email && now.photoURL === known.photoURL;
    return enter(isSame ? known : await store.account.update(known.id, now));
  }

  const role = mapping ? mapRoles(mapping, identity) : signUp.enabled ? signUp.roles : [];
  if (mapping?.claim && role.length === 0) return refuse('token', NO_ROLE);
  // Or whoever was disabled here would come back under a new account.
  if (mapping && holder?.disabled) return refuse('token', 'This account is disabled');
  const link = { provider, issuer, subject, photoURL };
  // An invitation is for whoever owns its address.
  if (holder && isInvited(holder)) return enter(await handOver(call, holder, link));
  if (joinAccounts && holder?.passwordHash && !holder.disabled && !holder.demo)
    return holder.hasTwoFactor ? refuse('token', HAS_TWO_FACTOR) : enter(await handOver(call, holder, link));

  if (role.length === 0) throw signUpClosed();
  await tally.spend();
  const displayName = Array.from(name?.trim() || email.trim() || subject)
    .slice(0, NAME_LENGTH)
    .join('');
  const mappedAt = mapping?.claim ? issuedAt(call, identity) : undefined;
  const account = await store.account.insert({ ...link, email: ownEmail, displayName, role, mappedAt });
  return grant(call, await notedAsNew(call, account));
}
