import type { Call } from '../dispatch/Call';
import type { CoreHandler } from '../endpoints/CoreHandler';
import type { Link, Refusal } from '../endpoints/generated';
import { createLink, mailLink } from './links';
import { notedAsNew } from './noteEvent';
import { assertTriesLeft } from './rateLimit';
import { assertPasswordsOn, findByLogin, grant, hashOfNewPassword, signUpClosed, toLogin } from './records';

interface Application {
  email: string;
  displayName: string;
  password?: string;
}

export async function toApplicant(
  call: Call,
  { email, displayName, password }: Application,
): Promise<NonNullable<Link['applicant']> | Refusal> {
  const error = {
    ...((await findByLogin(await call.coreStore(), email)) && { email: 'The email is already in use' }),
    ...(!displayName.trim() && { displayName: 'Enter display name' }),
  };
  if (Object.keys(error).length > 0) return { error };
  return {
    email: toLogin(email),
    displayName: displayName.trim(),
    passwordHash: hashOfNewPassword(call, password),
  };
}

export const register: CoreHandler<'register'> = async ({ call, store, body, mailer }) => {
  assertPasswordsOn(call);
  const { enabled, roles } = call.surroundings.app.backend.signUp;
  if (!enabled) throw signUpClosed();
  const tally = await assertTriesLeft(call, 'register', toLogin(body.email));
  const applicant = await toApplicant(call, body);
  await tally.spend();
  if ('error' in applicant) return applicant;
  if (!mailer.isConfigured && !(mailer.isDemo && body.confirm))
    return grant(call, await notedAsNew(call, await store.account.insert({ ...applicant, role: roles })));
  // The account is made only when the link is opened, so nobody can occupy an address that is not theirs.
  const link = await createLink(call, { purpose: 'confirm', applicant });
  mailLink(call, link, applicant, body.language);
  return { confirmationSentTo: applicant.email, ...(mailer.isDemo && { demoLink: link.path }) };
};
