import type { Address } from '../api/generated';

export const writtenOut = ({ name, email }: Address): string => (name ? `${name} <${email}>` : email);

/** Reads what people type and paste: `Ada <ada@x.org>, "Lee, Bo" <bo@x.org>; cy@x.org dee@x.org`. Nothing is dropped. */
export function parseAddresses(text: string): Address[] {
  const entries = text.match(/("[^"]*"|[^,;،\n])+/g) ?? [];
  return entries.flatMap((entry) => {
    const [, name, email] = /^([^<]*)<([^<>]+)>$/.exec(entry.trim()) ?? [];
    if (email) return { name: (name ?? '').trim().replace(/^"|"$/g, ''), email: email.trim() };
    const words = entry.split(/\s+/).filter(Boolean);
    const mailboxes = words.every((word) => word.includes('@')) ? words : [entry.trim()];
    return mailboxes.map((mailbox) => ({ name: '', email: mailbox.replace(/^mailto:/i, '') }));
  });
}
