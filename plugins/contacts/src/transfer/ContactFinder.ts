import { foldText } from '@dashloom/core/api';
import { RecordIndex } from '@dashloom/core/transfer';
import { fullNameOf, matchKeysOf, valuesOf } from '../api/details';
import type { Contact, ContactDraft } from '../api/generated';
import { entriesOf } from '../api/lists';
import type { ImportedContact } from './PortableContact';

/** A shorter id may be a row's number, which another file gives to another person. */
const SHORTEST_UNIQUE_ID = 8;

export const plainText = (text = ''): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');

/** What tells people apart, in the form in which it is compared. */
interface Traits {
  name: string;
  /** Junior is not Senior. */
  suffixes: string[];
  emails: string[];
  phones: string[];
  addresses: string[];
}

function traitsOf(contact: ContactDraft): Traits {
  const name = fullNameOf(contact) || contact.nickname || contact.company || '';
  return {
    name: matchKeysOf(name, [], [])[0] ?? '',
    suffixes: contact.suffix ? [plainText(contact.suffix)] : [],
    emails: matchKeysOf('', valuesOf(entriesOf(contact, 'emails')), []),
    // A short number, such as an extension, has no key among those.
    phones: valuesOf(entriesOf(contact, 'phones')).flatMap(
      (phone) => matchKeysOf('', [], [phone]).at(-1) ?? phone,
    ),
    addresses: valuesOf(entriesOf(contact, 'addresses')).map(plainText),
  };
}

/** The keys under which a contact is looked for, by kind. */
function keysOf(
  contact: ContactDraft,
  { name, emails, phones, addresses }: Traits,
): Record<'id' | 'sure' | 'likely' | 'email' | 'bare', string[]> {
  const named = (kind: string, values: string[]): string[] =>
    values.map((value) => `${kind}\n${name}\n${value}`);
  const ids = [contact.id, contact.uid].filter(Boolean).map(String);
  const likely = [...named('phone', phones), ...named('address', addresses)];
  return {
    id: ids.map((id) => `id\n${id.length < SHORTEST_UNIQUE_ID ? name : ''}\n${id}`),
    sure: named('email', emails),
    likely,
    email: emails.map((email) => `anyone\n${email}`),
    bare: emails.length + likely.length > 0 ? [] : named('company', [plainText(contact.company)]),
  };
}

const clash = (one: string[], other: string[]): boolean =>
  one.length > 0 && other.length > 0 && !one.some((value) => other.includes(value));

/** Whether the holder of an e-mail address has only gained a name or changed their last, or the file names nobody. */
const mayBeRenamed = (record: ImportedContact, stored: Contact, { name }: Traits): boolean =>
  !record.given?.fields.includes('name') ||
  !name ||
  (!!record.name && foldText(record.name) === foldText(stored.name));

interface Keyed {
  keys: string[];
}

interface Known extends Keyed {
  id: string;
  contact: Contact;
  traits: Traits;
}

/** Finds the stored contact that a file's record stands for. Where it may as well be another person, it finds none. */
export class ContactFinder {
  private readonly index = new RecordIndex<Keyed, Known>([], ({ keys }) => keys);
  /** The contacts that an earlier record of the file has stood for, with the id that it had there. */
  private readonly claimed = new Map<string, string | undefined>();

  /** Takes in a contact that is stored, added or changed. A private one is known by its id alone. */
  put(contact: Contact, isPrivate = false): void {
    const traits = traitsOf(contact);
    const keys = keysOf(contact, traits);
    this.index.put({
      id: contact.id,
      contact,
      traits,
      keys: [`own\n${contact.id}`].concat(...(isPrivate ? [] : Object.values(keys))),
    });
  }

  claim({ id }: Contact, record: ImportedContact): void {
    this.claimed.set(id, record.id ?? record.uid ?? this.claimed.get(id));
  }

  find(record: ImportedContact): { contact: Contact; isById: boolean } | undefined {
    const traits = traitsOf(record);
    const keys = keysOf(record, traits);
    const fileId = record.id ?? record.uid;
    const holder = (candidates: string[], accepts: (known: Known) => boolean): Contact | undefined =>
      candidates.map((key) => this.index.find({ keys: [key] })).find((known) => known && accepts(known))
        ?.contact;
    // Records with different ids in one file are different people.
    const isFree = ({ id }: Known): boolean => !fileId || (this.claimed.get(id) ?? fileId) === fileId;
    const identified = holder([`own\n${fileId}`], () => true) ?? holder(keys.id, isFree);
    if (identified) return { contact: identified, isById: true };

    const mayBeSame = (known: Known): boolean =>
      isFree(known) && !clash(traits.suffixes, known.traits.suffixes);
    const isUnclaimed = (known: Known): boolean => mayBeSame(known) && !this.claimed.has(known.id);
    const contact =
      holder(keys.sure, mayBeSame) ??
      // A household or an office shares a number and a door.
      holder(
        keys.likely,
        (known) =>
          mayBeSame(known) &&
          !clash(traits.emails, known.traits.emails) &&
          !clash(traits.addresses, known.traits.addresses),
      ) ??
      holder(
        keys.email,
        (known) => isUnclaimed(known) && mayBeRenamed(record, known.contact, known.traits),
      ) ??
      holder(keys.bare, isUnclaimed);
    return contact && { contact, isById: false };
  }
}
