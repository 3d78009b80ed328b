import { ApiError, invalid, unlessMissing } from '../api/ApiError';
import type { Call } from '../dispatch/Call';
import type { CoreHandler } from '../endpoints/CoreHandler';
import type { Account, Link } from '../endpoints/generated';
import { isUsable } from './identify';
import { digest } from './expiring';
import { createPasswordLink, mailLink } from './links';
import { notedAsNew } from './noteEvent';
import { guest } from './people';
import { assertTriesLeft } from './rateLimit';
import { assertPasswordsOn, countAdmins, findByLogin, grant, setPassword, toLogin } from './records';
import { toApplicant } from './register';
import { refusalOfCode } from './twoFactor/refusalOfCode';

const RESET_MAILS = 3;

async function openLink(call: Call, token: string): Promise<Link & { account?: Account }> {
  assertPasswordsOn(call);
  const { app, now } = call.surroundings;
  const store = await call.coreStore();
  const link = await unlessMissing(store.link.get(digest(token)));
  if (link && link.expiresAt > now.getTime()) {
    if (link.purpose === 'setup' && (await countAdmins(call)) === 0) return link;
    if (link.applicant && app.backend.signUp.enabled && !(await findByLogin(store, link.applicant.email)))
      return link;
    const account =
      link.accountId === undefined ? undefined : await unlessMissing(store.account.get(link.accountId));
    if (isUsable(call, account) && account.tokenEpoch === link.tokenEpoch) return { ...link, account };
  }
  throw new ApiError(404, 'linkExpired', 'This link has expired or has already been used.');
}

export const checkLink: CoreHandler<'checkLink'> = async ({ call, body }) => {
  const { purpose, account, applicant } = await openLink(call, body.token);
  return { purpose, email: (account ?? applicant)?.email };
};

export const redeemLink: CoreHandler<'redeemLink'> = async ({ call, store, user, body }) => {
  const { email, displayName = '', password } = body;
  const link = await openLink(call, body.token);
  if (link.account) {
    // A link proves only the mailbox. A command holds the database, and hands its token to nobody.
    const isCommand = user.id === guest.id && user.role.includes('admin');
    const refusal =
      link.account.hasTwoFactor && !isCommand && (await refusalOfCode(call, link.account, body.code));
    if (refusal) return refusal;
    await store.link.remove(link.id);
    return grant(call, await setPassword(call, link.account, password), { hasPassed: true });
  }
  const applicant = link.applicant ?? (email && (await toApplicant(call, { email, displayName, password })));
  if (!applicant) throw invalid({ email: { code: 'required', message: 'is required' } });
  if ('error' in applicant) return applicant;
  await store.link.remove(link.id);
  const role = link.purpose === 'setup' ? ['admin'] : call.surroundings.app.backend.signUp.roles;
  return grant(call, await notedAsNew(call, await store.account.insert({ ...applicant, role })));
};

export const forgotPassword: CoreHandler<'forgotPassword'> = async ({ call, store, body, mailer }) => {
  assertPasswordsOn(call);
  if (!mailer.isConfigured && !mailer.isDemo)
    throw new ApiError(409, 'noMail', 'This app sends no mail. Ask an administrator for a link.');
  await (await assertTriesLeft(call, 'forgot', toLogin(body.email), RESET_MAILS)).spend();
  const account = await findByLogin(store, body.email);
  if (!isUsable(call, account) || account.provider) {
    // Like its sign-in, the demo has no accounts to keep secret.
    if (mailer.isDemo) throw invalid({ email: { code: 'noAccount', message: 'belongs to no account' } });
    return {};
  }
  const link = await createPasswordLink(call, account);
  mailLink(call, link, account, body.language);
  return mailer.isDemo ? { demoLink: link.path } : {};
};
