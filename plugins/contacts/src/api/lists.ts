import type { Contact, ContactDraft } from './generated';

export type Entry = Contact['otherEmails'][number];

export const LISTS = [
  'emails',
  'phones',
  'addresses',
  'websites',
  'dates',
  'relations',
  'handles',
  'customFields',
] as const;
export type List = (typeof LISTS)[number];

/** The lists whose first entry is the preferred one, which has fields of its own. */
export const rankedLists = {
  emails: { main: 'email', label: 'emailLabel', others: 'otherEmails' },
  phones: { main: 'phone', label: 'phoneLabel', others: 'otherPhones' },
  addresses: { main: 'address', label: 'addressLabel', others: 'otherAddresses' },
} as const;
export type RankedList = keyof typeof rankedLists;

export const isRanked = (list: List): list is RankedList => list in rankedLists;

/** What one entry is called: the name of its CSV field, and of its title under `fields`. */
export const entryNames = {
  emails: 'email',
  phones: 'phone',
  addresses: 'address',
  websites: 'website',
  dates: 'date',
  relations: 'relation',
  handles: 'handle',
  customFields: 'customField',
} as const;

/** As in the model. */
export const MOST_ENTRIES = 50;
export const LONGEST_LABEL = 100;
export const longestValues: Record<List, number> = {
  emails: 254,
  phones: 254,
  addresses: 1000,
  websites: 2000,
  dates: 10,
  relations: 254,
  handles: 2000,
  customFields: 10_000,
};

/** Without blank rows and blank labels. */
export const tidied = (entries: Entry[]): Entry[] =>
  entries
    .filter(({ value }) => value.trim())
    .map(({ label, value }) => ({ ...(label?.trim() && { label: label.trim() }), value: value.trim() }));

/** A whole list, the preferred entry first. */
export function entriesOf(contact: ContactDraft, list: List): Entry[] {
  if (!isRanked(list)) return tidied(contact[list] ?? []);
  const { main, label, others } = rankedLists[list];
  return tidied([{ label: contact[label], value: contact[main] ?? '' }, ...(contact[others] ?? [])]);
}

export const emailsOf = (contact: ContactDraft): Entry[] => entriesOf(contact, 'emails');
export const phonesOf = (contact: ContactDraft): Entry[] => entriesOf(contact, 'phones');

function fieldsOf(list: List, entries: Entry[]): Record<string, string | Entry[]> {
  if (!isRanked(list)) return { [list]: entries };
  const { main, label, others } = rankedLists[list];
  return { [main]: entries[0]?.value ?? '', [label]: entries[0]?.label ?? '', [others]: entries.slice(1) };
}

const isEmpty = (value: unknown): boolean => value === '' || (Array.isArray(value) && value.length === 0);

/** The contact with one list replaced. It gains no empty fields. */
export function withEntries<Draft extends ContactDraft>(contact: Draft, list: List, entries: Entry[]): Draft {
  const fields = Object.entries(fieldsOf(list, entries)).filter(
    ([field, { length }]) => length > 0 || (field in contact && !isEmpty(contact[field as keyof Draft])),
  );
  return fields.length > 0 ? Object.assign({}, contact, Object.fromEntries(fields)) : contact;
}
