import type { FileData } from '@dashloom/core/api';
import { embedFile, escapeContentValue, joinContentLines } from '@dashloom/core/transfer';
import { asDate, hasYear } from '../../api/birthday';
import { emailsOf, phonesOf, type Entry } from '../../api/details';
import type { PortableContact } from '../PortableContact';

export const PRODUCT_ID = '-//Dashloom//Contacts//EN';

const escaped = (text = ''): string => escapeContentValue(text.trim());

/** Version 3.0 has no date without a year, and Apple's way around that is the one that others read. */
const birthdayLine = (birthday: string): string =>
  hasYear(birthday) ? `BDAY:${birthday}` : `BDAY;X-APPLE-OMIT-YEAR=1604:1604${asDate(birthday).slice(4)}`;

function entryLines(name: string, entries: Entry[]): string[] {
  return entries.flatMap(({ label, value }, index) => {
    const group = `${name.toLowerCase()}${index}`;
    return label
      ? [`${group}.${name}:${escaped(value)}`, `${group}.X-ABLabel:${escaped(label)}`]
      : `${name}:${escaped(value)}`;
  });
}

function cardOf(contact: PortableContact, photo: FileData | undefined): string {
  const {
    name,
    lastName,
    fullName,
    displayName,
    nickname,
    company,
    jobTitle,
    address,
    birthday,
    notes,
    groups = [],
  } = contact;
  const texts = { NICKNAME: nickname, ORG: company, TITLE: jobTitle, NOTE: notes };
  const lines = [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `PRODID:${PRODUCT_ID}`,
    `N:${escaped(lastName)};${escaped(name)};;;`,
    `FN:${escaped(fullName || displayName)}`,
    ...Object.entries(texts).map(([property, text]) => text && `${property}:${escaped(text)}`),
    ...entryLines('EMAIL', emailsOf(contact)),
    ...entryLines('TEL', phonesOf(contact)),
    address && `ADR:;;${escaped(address)};;;;`,
    birthday && birthdayLine(birthday),
    groups.length > 0 && `CATEGORIES:${groups.map(escaped).join(',')}`,
    contact.starred && 'X-STARRED:TRUE',
    photo &&
      `PHOTO;ENCODING=b;TYPE=${photo.type.replace(/^image\/|\+.*/g, '').toUpperCase()}:${embedFile(photo).replace(/^[^,]*,/, '')}`,
    'END:VCARD',
  ];
  return joinContentLines(lines);
}

export async function writeCards(
  contacts: PortableContact[],
  photoOf: (id: string) => Promise<FileData>,
): Promise<FileData> {
  const cards: string[] = [];
  for (const contact of contacts)
    cards.push(cardOf(contact, contact.avatar ? await photoOf(contact.avatar) : undefined));
  return {
    name: 'contacts.vcf',
    type: 'text/vcard; charset=utf-8',
    bytes: new TextEncoder().encode(cards.join('')),
  };
}
