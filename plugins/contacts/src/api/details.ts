import { foldText, invalid, type FieldError } from '@dashloom/core/api';
import { hasYear, isBirthday } from './birthday';
import type { Contact, ContactDraft } from './generated';

export type Entry = Contact['otherEmails'][number];

const isFilled = ({ value }: Entry): boolean => value.trim() !== '';

/** The main address or number, then the further ones. */
const entries = (main = '', others: Entry[] = []): Entry[] => [{ value: main }, ...others].filter(isFilled);
export const emailsOf = ({ email, otherEmails }: ContactDraft): Entry[] => entries(email, otherEmails);
export const phonesOf = ({ phone, otherPhones }: ContactDraft): Entry[] => entries(phone, otherPhones);
export const valuesOf = (list: Entry[]): string[] => list.map(({ value }) => value.trim());

export const isEmailOrBlank = (text: string): boolean => /^([^\s@<>,;]+@[^\s@<>,;]+)?$/.test(text.trim());

export const fullNameOf = ({ name = '', lastName = '' }: ContactDraft): string =>
  `${name.trim()} ${lastName.trim()}`.trim();

/** Enough to tell numbers apart, and few enough to leave out a country code or a leading zero. */
const COMPARED_DIGITS = 9;

/** Two contacts that have one of these in common are likely the same. */
export function matchKeysOf(name: string, emails: string[], phones: string[]): string[] {
  const numbers = phones
    .map((phone) => foldText(phone).replace(/\D/g, ''))
    .filter(({ length }) => length > 4);
  const keys = [
    foldText(name).split(/\s+/).filter(Boolean).toSorted().join(' '),
    ...emails.map((email) => email.trim().toLowerCase()),
    // The whole number is there for searches that are typed without spaces.
    ...numbers.flatMap((digits) => [digits, digits.slice(-COMPARED_DIGITS)]),
  ];
  return [...new Set(keys)].filter(Boolean);
}

function faultsOf(
  { email = '', otherEmails = [], birthday }: ContactDraft,
  today: string,
  held: string[],
): Record<string, FieldError> {
  const faults: Record<string, FieldError> = {};
  const addresses = {
    email,
    ...Object.fromEntries(otherEmails.map(({ value }, index) => [`otherEmails.${index}.value`, value])),
  };
  for (const [field, address] of Object.entries(addresses)) {
    if (!isEmailOrBlank(address) && !held.includes(address))
      faults[field] = { code: 'email', message: 'is not an e-mail address' };
  }
  if (birthday && !isBirthday(birthday))
    faults.birthday = { code: 'birthday', message: 'is not a date such as 1990-02-03 or --02-03' };
  else if (birthday && hasYear(birthday) && birthday > today)
    faults.birthday = { code: 'unborn', message: 'is in the future' };
  return faults;
}

function tidied(main = '', others: Entry[] = []): [main: string, others: Entry[]] {
  const rest = others.filter(isFilled).map((entry) => ({ ...entry, value: entry.value.trim() }));
  return [main.trim() || (rest.shift()?.value ?? ''), rest];
}

export const displayNameOf = (contact: ContactDraft): string =>
  fullNameOf(contact) ||
  contact.nickname?.trim() ||
  contact.company?.trim() ||
  (valuesOf([...emailsOf(contact), ...phonesOf(contact)])[0] ?? '');

/**
 * A contact as it is stored: checked, without blank rows, and with the fields that are derived from the rest. `held` are
 * the addresses that it has had before, which stay even if an import brought one that is not valid.
 */
export function completed(draft: ContactDraft, today: string, held: string[] = []): ContactDraft {
  const [email, otherEmails] = tidied(draft.email, draft.otherEmails);
  const [phone, otherPhones] = tidied(draft.phone, draft.otherPhones);
  const fullName = fullNameOf(draft);
  const displayName = displayNameOf(draft);
  const faults = faultsOf(draft, today, held);
  if (!displayName)
    faults.name = { code: 'nameless', message: 'or a company, an address or a number is needed' };
  if (Object.keys(faults).length > 0) throw invalid(faults);
  const matchKeys = matchKeysOf(fullName, valuesOf(emailsOf(draft)), valuesOf(phonesOf(draft)));
  return { ...draft, email, otherEmails, phone, otherPhones, displayName, matchKeys };
}
