import { displayNameOf, fullNameOf, isEmailOrBlank, type Entry } from '../api/details';
import type { ContactDraft } from '../api/generated';

/** A contact as files hold it: `groups` are names, and in an import `avatar` is an embedded file. */
export type PortableContact = ContactDraft & { starred?: boolean };

export interface ContactParts extends Omit<
  PortableContact,
  'email' | 'otherEmails' | 'phone' | 'otherPhones'
> {
  emails: Entry[];
  phones: Entry[];
}

export type Note = (code: string, values?: Record<string, string>) => void;

function names({
  name = '',
  lastName = '',
  fullName = '',
}: ContactParts): Pick<PortableContact, 'name' | 'lastName' | 'fullName'> {
  if (name || lastName)
    return { name, lastName, ...(fullName && fullName !== fullNameOf({ name, lastName }) && { fullName }) };
  const [, before, after] = /^([^,]+), ([^,]+)$/.exec(fullName) ?? [];
  if (before && after) return { name: after, lastName: before };
  const words = fullName.split(/\s+/);
  const last = words.length > 1 ? words.pop() : '';
  return { name: words.join(' '), lastName: last };
}

/** What every reader makes of what it has found. The first address and the first number become the main ones. */
export function toContact(parts: ContactParts, note: Note): PortableContact {
  const { emails, phones, fullName: _written, ...rest } = parts;
  const [[email, ...otherEmails], [phone, ...otherPhones]] = [emails, phones].map((entries) =>
    entries.filter(({ value }) => value).map(({ label, value }) => (label ? { label, value } : { value })),
  ) as [Entry[], Entry[]];
  for (const { value } of emails) if (!isEmailOrBlank(value)) note('notEmail', { text: value });
  const contact = {
    ...rest,
    ...names(parts),
    email: email?.value ?? '',
    otherEmails,
    phone: phone?.value ?? '',
    otherPhones,
  };
  return { ...contact, displayName: displayNameOf(contact) };
}

export type AddressParts = Partial<Record<'street' | 'city' | 'region' | 'postcode' | 'country', string>>;

export function joinAddress({ street, city, region, postcode, country }: AddressParts): string {
  const place = [city, [region, postcode].filter(Boolean).join(' ')]
    .filter(Boolean)
    .join(region ? ', ' : ' ');
  return [street, place, country].filter(Boolean).join('\n');
}

/** Google and Android put every contact in a group of their own, and keep stars as another. */
export function withoutSystemGroups(labels: string[]): Pick<PortableContact, 'groups' | 'starred'> {
  const isStar = (label: string): boolean => /^(\* )?starred( in android)?$/i.test(label);
  return {
    groups: labels
      .filter((label) => !isStar(label) && !/^(\* )?my ?contacts$/i.test(label))
      .map((label) => label.replace(/^\* /, '')),
    starred: labels.some(isStar),
  };
}
