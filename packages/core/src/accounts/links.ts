import { DAY } from '../api/calendarDate';
import { newId } from '../api/newId';
import type { Call } from '../dispatch/Call';
import type { Account, Link } from '../endpoints/generated';
import { digest, dropExpired } from './expiring';

const lifetimes: Record<Link['purpose'], number> = {
  setup: 7 * DAY,
  invitation: 7 * DAY,
  confirm: DAY,
  reset: DAY / 12,
};

export interface NewLink {
  purpose: Link['purpose'];
  path: string;
  expiresAt: string;
}

/** A welcome leads to the sign-in page, where passwords are off. */
export type MailedLink = NewLink | { purpose: 'welcome'; path: string; expiresAt?: never };

export async function createLink(
  call: Call,
  link: Omit<Link, 'id' | 'version' | 'expiresAt'>,
): Promise<NewLink> {
  const { now } = call.surroundings;
  const store = await call.coreStore();
  const token = newId(24);
  const expiresAt = now.getTime() + lifetimes[link.purpose];
  await dropExpired(store.link, now);
  await store.link.insert({ ...link, id: digest(token), expiresAt });
  // After the "#", the token reaches no server's log.
  return {
    purpose: link.purpose,
    path: `account/${link.purpose}#${token}`,
    expiresAt: new Date(expiresAt).toISOString(),
  };
}

/** It voids the account's earlier link, which may have gone astray. */
export async function createPasswordLink(
  call: Call,
  { id, tokenEpoch, passwordHash }: Account,
): Promise<NewLink> {
  const { link } = await call.coreStore();
  for (const earlier of await link.find({ where: { accountId: id } })) await link.remove(earlier.id);
  return createLink(call, { purpose: passwordHash ? 'reset' : 'invitation', accountId: id, tokenEpoch });
}

export function mailLink(
  { surroundings: { post }, changes }: Call,
  { purpose, path }: MailedLink,
  to: { email: string; id?: string },
  language: string | undefined,
): void {
  if (!post) return;
  const values = { title: post.title, link: post.homeUrl() + path };
  const text = (part: string): string => post.text(`letters.${purpose}.${part}`, language, { values });
  const payload = {
    message: { to: [to.email], subject: text('subject'), text: text('text') },
    accountId: to.id,
  };
  changes.tasks.push({ task: { plugin: 'core', kind: 'task', name: 'mailLink', payload } });
}
