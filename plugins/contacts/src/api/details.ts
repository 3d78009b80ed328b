import { foldText, invalid, type FieldError } from '@dashloom/core/api';
import { hasYear, isBirthday } from './birthday';
import type { ContactDraft } from './generated';
import { emailsOf, entriesOf, LISTS, phonesOf, withEntries, type Entry } from './lists';

/** In an edit, null empties a field. */
interface Typed {
  email?: string | null;
  otherEmails?: { value: string }[] | null;
  birthday?: string | null;
  dates?: { value: string }[] | null;
}

export const valuesOf = (list: Entry[]): string[] => list.map(({ value }) => value.trim());

export const isEmailOrBlank = (text: string): boolean => /^([^\s@<>,;]+@[^\s@<>,;]+)?$/.test(text.trim());

export const fullNameOf = ({ name = '', lastName = '' }: ContactDraft): string =>
  `${name.trim()} ${lastName.trim()}`.trim();

export const NAME_PARTS = ['prefix', 'name', 'middleName', 'lastName', 'suffix'] as const;

/** With a prefix, a middle name and a suffix. Those alone are no name. */
export const wholeNameOf = (contact: ContactDraft): string =>
  fullNameOf(contact) && NAME_PARTS.flatMap((part) => contact[part]?.trim() || []).join(' ');

/** Enough to tell numbers apart, and few enough to leave out a country code or a leading zero. */
const COMPARED_DIGITS = 9;

/** Two contacts that have one of these in common are likely the same. */
export function matchKeysOf(name: string, emails: string[], phones: string[]): string[] {
  const keys = [
    name && foldText(name).split(/\s+/).filter(Boolean).sort().join(' '),
    ...emails.map((email) => email.trim().toLowerCase()),
  ];
  for (const phone of phones) {
    const digits = foldText(phone).replace(/\D/g, '');
    // The whole number is there for searches that are typed without spaces.
    if (digits.length > 4) keys.push(digits, digits.slice(-COMPARED_DIGITS));
  }
  return keys.filter((key, index) => key && keys.indexOf(key) === index);
}

const notDay = { code: 'birthday', message: 'is not a date such as 1990-02-03 or --02-03' };

function faultsOf(
  { birthday, dates }: Typed,
  today: string,
  before?: ContactDraft,
): Record<string, FieldError> {
  const faults: Record<string, FieldError> = {};
  if (birthday && !isBirthday(birthday)) faults.birthday = notDay;
  else if (birthday && birthday !== before?.birthday && hasYear(birthday) && birthday > today)
    faults.birthday = { code: 'unborn', message: 'is in the future' };
  for (const [index, { value }] of (dates ?? []).entries())
    if (value && !isBirthday(value)) faults[`dates.${index}.value`] = notDay;
  return faults;
}

/** Checks what someone has typed. An address that the contact has already stays, since an import may bring a bad one. */
export function assertTyped(typed: Typed, today: string, before?: ContactDraft): void {
  const held = valuesOf(emailsOf(before ?? {}));
  const faults = faultsOf(typed, today, before);
  const others = (typed.otherEmails ?? []).map(
    ({ value }, index) => [`otherEmails.${index}.value`, value] as const,
  );
  for (const [field, address] of [['email', typed.email ?? ''] as const, ...others])
    if (!isEmailOrBlank(address) && !held.includes(address))
      faults[field] = { code: 'email', message: 'is not an e-mail address' };
  if (Object.keys(faults).length > 0) throw invalid(faults);
}

export const displayNameOf = (contact: ContactDraft): string =>
  fullNameOf(contact) ||
  contact.nickname?.trim() ||
  contact.company?.trim() ||
  (valuesOf([...emailsOf(contact), ...phonesOf(contact)])[0] ?? '');

/** A full name that was written for the old parts of the name does not outlast them. */
function hasStaleName(before: ContactDraft, after: ContactDraft): boolean {
  const isRenamed = NAME_PARTS.some((part) => (before[part]?.trim() ?? '') !== (after[part]?.trim() ?? ''));
  return isRenamed && after.fullName === (before.fullName || before.displayName);
}

/** A contact as it is stored: checked, without blank rows, and with the fields that are derived from the rest. */
export function completed<Draft extends ContactDraft>(
  written: Draft,
  today: string,
  before?: ContactDraft,
): Draft {
  const draft = before && hasStaleName(before, written) ? { ...written, fullName: '' } : written;
  const fullName = fullNameOf(draft);
  const displayName = displayNameOf(draft);
  const faults = faultsOf(draft, today, before);
  if (!displayName)
    faults.name = { code: 'nameless', message: 'or a company, an address or a number is needed' };
  if (Object.keys(faults).length > 0) throw invalid(faults);
  const matchKeys = matchKeysOf(fullName, valuesOf(emailsOf(draft)), valuesOf(phonesOf(draft)));
  const contact = LISTS.reduce((all, list) => withEntries(all, list, entriesOf(draft, list)), draft);
  const addresses = valuesOf(entriesOf(draft, 'addresses'));
  const derived: Partial<ContactDraft> = { displayName, matchKeys };
  if (!draft.fullName && wholeNameOf(draft) !== fullName) derived.fullName = wholeNameOf(draft);
  if (draft.addressParts)
    derived.addressParts = draft.addressParts.filter(({ text }) => addresses.includes(text));
  return Object.assign({}, contact, derived);
}
